import type { Bounded, Status, StatusBlocker } from "@blocker/render";
import type { JSX } from "preact";
import { IS_LIVE } from "../data/api.ts";
import { Command } from "../parts/command.tsx";
import { BlockerRow } from "../parts/labels.tsx";
import { RestIn, Rows, Section } from "../parts/section.tsx";
import { ProjectSummary } from "../projects/summary.tsx";
import { hrefOf } from "../route.ts";
import { ActivityChart } from "./activity.tsx";
import { Headline } from "./headline.tsx";
import { NeedsYou } from "./needs-you.tsx";
import { Problems } from "./problems.tsx";
import { Recurrences } from "./recurrences.tsx";
import { Stalls } from "./stalls.tsx";

export function Inbox({ status }: { status: Status }): JSX.Element {
  if (status.projects.total === 0 && status.problems.total === 0 && !status.patrol?.stalls.total) return <Welcome />;
  return (
    <>
      <Headline status={status} />
      <div class="board">
        <div>
          <NeedsYou status={status} />
          <Queue
            title="Agents can take"
            list={status.agents_can_take}
            statuses="idle"
            empty="Nothing waits for an agent."
          />
          <Queue title="Held by agents" list={status.held} statuses="claimed,in_progress" />
        </div>
        <aside>
          <Stalls patrol={status.patrol} />
          <Problems status={status} />
          {status.activity && <ActivityChart activity={status.activity} />}
          <ProjectSummary projects={status.projects} />
          <Recurrences list={status.recurrences} />
        </aside>
      </div>
    </>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <h1>No projects yet</h1>
      <p class="muted">
        Blocker reads the notes and trackers that your projects already have, and brings whatever stops their agents to
        this page.
      </p>
      <Command text="blocker scan ~/code/*" />
    </div>
  );
}

interface QueueProps {
  title: string;
  list: Bounded<StatusBlocker>;
  /** The filter that lists the rest. */
  statuses: string;
  /** What to say of an empty list. Without it, the section is left out. */
  empty?: string;
}

function Queue({ title, list, statuses, empty }: QueueProps): JSX.Element | null {
  if (list.total === 0 && !empty) return null;
  const rest = IS_LIVE ? (
    <a href={hrefOf({ view: "blockers", status: statuses })}>See all</a>
  ) : (
    <RestIn command="blocker list" />
  );
  return (
    <Section title={title} count={list.total}>
      {list.total === 0 ? (
        <p class="box empty">{empty}</p>
      ) : (
        <Rows list={list} first={8} rest={rest}>
          {(blocker) => <BlockerRow key={blocker.path} blocker={blocker} />}
        </Rows>
      )}
    </Section>
  );
}
