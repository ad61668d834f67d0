import type { Status } from "@blocker/render";
import { CATEGORIES } from "@blocker/schema";
import type { JSX } from "preact";
import { STATUS_NAMES } from "../parts/blocker-link.tsx";
import { amend, hrefOf, type Route, route } from "../route.ts";

const STATUS_CHOICES = { open: "Open", any: "Any status", "claimed,in_progress": "Held", ...STATUS_NAMES };

/** As with the commands, a list is of open blockers and a search is of all. */
export function statusFilter({ status, q }: Route): string {
  return status ?? (q ? "any" : "open");
}

export function Filters({ status }: { status: Status }): JSX.Element {
  const here = route.use();
  const { q, project, category, workstream, tag } = here;
  return (
    <div class="filters">
      <Choice name="status" value={statusFilter(here)} choices={Object.entries(STATUS_CHOICES)} />
      <ProjectChoice status={status} />
      <Choice name="category" value={category} choices={[["", "All categories"], ...CATEGORIES.map(twice)]} />
      {Object.entries({ workstream, tag }).map(
        ([name, value]) =>
          value && (
            <button
              key={name}
              type="button"
              class="button"
              onClick={() => amend({ [name]: undefined, offset: undefined })}
            >
              {name}: {value} ×
            </button>
          ),
      )}
      {(q || project || category || workstream || tag || here.status) && (
        <a href={hrefOf({ view: "blockers" })}>Clear</a>
      )}
    </div>
  );
}

export function ProjectChoice({ status }: { status: Status }): JSX.Element {
  const names = status.projects.items.map(({ name }) => name);
  return <Choice name="project" value={route.use().project} choices={[["", "All projects"], ...names.map(twice)]} />;
}

type Option = [value: string, label: string];

function twice(text: string): Option {
  return [text, text];
}

function Choice({ name, value = "", choices }: { name: keyof Route; value?: string; choices: Option[] }): JSX.Element {
  const options = choices.some(([known]) => known === value) ? choices : [...choices, twice(value)];
  return (
    <select
      class="button"
      aria-label={`Filter by ${name}`}
      value={value}
      onChange={({ currentTarget }) => amend({ [name]: currentTarget.value || undefined, offset: undefined })}
    >
      {options.map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </select>
  );
}
