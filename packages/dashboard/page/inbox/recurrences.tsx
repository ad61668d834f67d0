import type { Bounded, StatusRecurrence } from "@blocker/render";
import type { JSX } from "preact";
import { Mentioned, Title } from "../parts/blocker-link.tsx";
import { EarlierFix, Likeness } from "../parts/likeness.tsx";
import { RestIn, Rows, Section } from "../parts/section.tsx";

export function Recurrences({ list }: { list: Bounded<StatusRecurrence> }): JSX.Element | null {
  if (list.total === 0) return null;
  return (
    <Section title="Possible recurrences" count={list.total}>
      <Rows list={list} first={3} rest={<RestIn command="blocker list --json" />}>
        {({ blocker, prior, confidence, fix }) => (
          <li key={blocker.path}>
            <Likeness project={blocker.project} confidence={confidence} />
            <Title blocker={blocker} />
            <p class="small">
              <span class="muted">Looks like</span> <Mentioned {...prior} />
            </p>
            <EarlierFix text={fix} />
          </li>
        )}
      </Rows>
    </Section>
  );
}
