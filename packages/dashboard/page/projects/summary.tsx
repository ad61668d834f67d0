import type { Bounded, StatusProject } from "@blocker/render";
import type { JSX } from "preact";
import { Section } from "../parts/section.tsx";
import { hrefOf } from "../route.ts";
import { BlueprintBadge, ProjectLink, stateOf } from "./state.tsx";

const SHOWN = 8;

/** The projects most worth a look: those that could not be read, then those with the most open. */
export function ProjectSummary({ projects }: { projects: Bounded<StatusProject> }): JSX.Element | null {
  if (projects.total === 0) return null;
  const isUnsure = ({ state }: StatusProject): number => Number(state !== "blocked" && state !== "clean");
  const shown = projects.items.toSorted((a, b) => isUnsure(b) - isUnsure(a) || b.open - a.open).slice(0, SHOWN);
  const all = (
    <a class="small" href={hrefOf({ view: "projects" })}>
      {shown.length < projects.total ? `Top ${shown.length}; see all` : "Details"}
    </a>
  );
  return (
    <Section title="Projects" count={projects.total} aside={all}>
      <ul class="box rows">
        {shown.map((project) => (
          <li key={project.path} class="clickable project">
            <ProjectLink project={project} />
            {project.blueprint && <BlueprintBadge health={project.blueprint} />}
            <span class="small muted">{stateOf(project)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
