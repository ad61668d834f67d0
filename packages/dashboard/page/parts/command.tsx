import { shellWord } from "@blocker/schema";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

const FEEDBACK_MS = 1500;

/** A command for the terminal, copied by a click. */
export function Command({ text }: { text: string }): JSX.Element {
  const [outcome, setOutcome] = useState<string | null>(null);
  const code = useRef<HTMLElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Without leave to use the clipboard, the person can still copy a selection.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome("Selected");
    }
    setTimeout(() => setOutcome(null), FEEDBACK_MS);
  }

  return (
    <button type="button" class="command" onClick={copy}>
      <code ref={code}>{text}</code>
      <span aria-live="polite">{outcome ?? "Copy"}</span>
    </button>
  );
}

/** With no placeholder, which a hasty Enter would send as the answer. */
export function AnswerCommand({ handle }: { handle: string }): JSX.Element {
  return <Command text={`blocker answer ${shellWord(handle)} ""`} />;
}
