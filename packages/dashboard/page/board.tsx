import type { Status, StatusBlocker } from "@blocker/render";
import { plural } from "@blocker/schema";
import type { JSX } from "preact";
import { BlockerCard, BlockerRow } from "./blocker.tsx";
import { Command } from "./command.tsx";
import { type Filter, keepsBlocker } from "./filter.ts";
import { Section } from "./section.tsx";
import { Sidebar } from "./sidebar.tsx";

export interface BoardProps {
  status: Status;
  filter: Filter;
  onFilter(filter: Filter): void;
}

export function Board({ status, filter, onFilter }: BoardProps): JSX.Element {
  const blockers = { keep: (blocker: StatusBlocker) => keepsBlocker(filter, blocker), rest: "blocker list" };
  const row = (blocker: StatusBlocker): JSX.Element => <BlockerRow key={blocker.path} blocker={blocker} />;
  return (
    <>
      <Headline status={status} />
      <div class="board">
        <div>
          <Section {...blockers} title="Needs you" look="cards" list={status.needs_you}>
            {(blocker) => <BlockerCard key={blocker.path} blocker={blocker} />}
          </Section>
          <Section {...blockers} title="Agents can take" look="rows" list={status.agents_can_take} empty="Nothing now.">
            {row}
          </Section>
          <Section {...blockers} title="Held by agents" look="rows" list={status.held}>
            {row}
          </Section>
        </div>
        <Sidebar status={status} filter={filter} onFilter={onFilter} />
      </div>
    </>
  );
}

function Headline({ status }: { status: Status }): JSX.Element {
  const { needs_you, agents_can_take, held, open, projects, problems } = status;
  if (projects.total === 0 && problems.total === 0) {
    return (
      <div class="headline">
        <h1>No projects yet</h1>
        <p>
          To find what is blocked in yours, run <Command text="blocker scan ~/code/*" />
        </p>
      </div>
    );
  }
  const count = needs_you.total;
  const calm = status.partial ? "Nothing that could be read needs you" : "Nothing needs you";
  return (
    <div class="headline">
      <h1>{count === 0 ? calm : `${plural(count, "blocker")} ${count === 1 ? "needs" : "need"} you`}</h1>
      <p>
        {open} open in {plural(projects.total, "project")} · {agents_can_take.total} for agents to take
        {held.total > 0 && ` · ${held.total} held`}
        {problems.total > 0 && (
          <>
            {" · "}
            <a href="#problems">{plural(problems.total, "problem")}</a>
          </>
        )}
      </p>
    </div>
  );
}
