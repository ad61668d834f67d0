import { DOUBTS, type StatusProject, type StatusRecurrence } from "@blocker/render";
import type { JSX } from "preact";
import type { BoardProps } from "./board.tsx";
import { Command } from "./command.tsx";
import { keepsProblem, keepsRecurrence } from "./filter.ts";
import { Section } from "./section.tsx";

export function Sidebar({ status, filter, onFilter }: BoardProps): JSX.Element {
  return (
    <aside>
      <Section title="Projects" look="rows" list={status.projects} rest="blocker projects list">
        {(project) => <ProjectRow key={project.path} project={project} filter={filter} onFilter={onFilter} />}
      </Section>
      <Section
        title="Possible recurrences"
        look="rows"
        list={status.recurrences}
        keep={(recurrence) => keepsRecurrence(filter, recurrence)}
        rest="blocker list --json"
      >
        {(recurrence) => <RecurrenceRow key={recurrence.blocker.path} {...recurrence} />}
      </Section>
      <div id="problems">
        <Section
          title="Problems"
          look="rows"
          list={status.problems}
          keep={(problem) => keepsProblem(filter, problem)}
          rest="blocker scan"
        >
          {({ path, message }) => (
            <li key={path + message} class="note">
              <p>{message}</p>
              <p class="path">{path}</p>
            </li>
          )}
        </Section>
      </div>
    </aside>
  );
}

function ProjectRow({
  project,
  filter,
  onFilter,
}: { project: StatusProject } & Omit<BoardProps, "status">): JSX.Element {
  const { name, path, state, open } = project;
  const isChosen = filter.project === name;
  return (
    <li>
      <button
        type="button"
        class={`project ${state}`}
        title={path}
        aria-pressed={isChosen}
        onClick={() => onFilter({ ...filter, project: isChosen ? null : name })}
      >
        <b>{name}</b> <span class="muted">{DOUBTS[state] ?? (open > 0 ? `${open} open` : "clean")}</span>
      </button>
    </li>
  );
}

function RecurrenceRow({ blocker, prior, confidence, command }: StatusRecurrence): JSX.Element {
  return (
    <li class="note">
      <span class="labels">
        <b>{blocker.project}</b>
        <span>Confidence {confidence.toFixed(2)}</span>
      </span>
      <h3>{blocker.title}</h3>
      <p class="muted">
        Looks like “{prior.title}” in {prior.project}, which is {prior.status}.
      </p>
      <Command text={command} />
    </li>
  );
}
