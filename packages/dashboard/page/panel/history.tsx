import type { RankedBlocker } from "@blocker/schema";
import type { JSX } from "preact";
import { eventsOf } from "../data/events.ts";
import { Linked } from "../parts/linked.tsx";
import { Section } from "../parts/section.tsx";
import { Ago } from "../parts/time.tsx";

export function History({ blocker, log }: { blocker: RankedBlocker; log: string[] }): JSX.Element {
  const events = eventsOf(blocker, log);
  return (
    <Section title="History">
      {events.length === 0 && <p class="muted">Its file records nothing yet.</p>}
      <ol class="history">
        {events.map(({ time, text }, index) => (
          <li key={index}>
            <span class="small muted">{time && <Ago time={time} />}</span>
            <span>
              <Linked text={text} />
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
