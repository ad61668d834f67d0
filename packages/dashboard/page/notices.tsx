import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "./data/feed.ts";
import { doubtsOf } from "./doubts.ts";
import { Command } from "./parts/command.tsx";

export function Notices(): JSX.Element {
  const feed = useContext(FeedContext);
  return (
    <>
      {doubtsOf(feed).map(({ message, command }, index) => (
        <p key={message} class="notice" role={feed.fault && index === 0 ? "alert" : undefined}>
          <span>{message}</span> {command && <Command text={command} />}
        </p>
      ))}
    </>
  );
}
