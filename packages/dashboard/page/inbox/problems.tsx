import type { Bounded, Status } from "@blocker/render";
import type { Problem } from "@blocker/schema";
import type { JSX } from "preact";
import { RestIn, Rows, Section } from "../parts/section.tsx";

/** The catalog's and the patrol's. */
export function problemsIn({ problems, patrol }: Status): Bounded<Problem> {
  const items = [...problems.items, ...(patrol?.problems.items ?? [])];
  const total = problems.total + (patrol?.problems.total ?? 0);
  return { items, total, omitted: total - items.length };
}

export function Problems({ status }: { status: Status }): JSX.Element | null {
  const list = problemsIn(status);
  if (list.total === 0) return null;
  return (
    <Section title="Problems" count={list.total}>
      <Rows
        list={list}
        first={3}
        rest={<RestIn command={status.problems.omitted > 0 ? "blocker scan" : "blocker patrol"} />}
      >
        {({ path, message }) => (
          <li key={path + message}>
            <p class="small">{message}</p>
            <p class="path">{path}</p>
          </li>
        )}
      </Rows>
    </Section>
  );
}
