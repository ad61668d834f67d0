import type { JSX } from "preact";

/** Stops before the punctuation of the sentence around it. */
const WEB_ADDRESS = /(\bhttps?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/i;

/** Text whose web addresses are links. A link always reads as the address that it opens. */
export function Linked({ text }: { text: string }): JSX.Element {
  const parts = text.split(WEB_ADDRESS).map((part, index) =>
    index % 2 === 1 && !part.endsWith("…") ? (
      <a key={part} href={part} target="_blank" rel="noreferrer">
        {part}
      </a>
    ) : (
      part
    ),
  );
  return <>{parts}</>;
}
