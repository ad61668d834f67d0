import type { Status, StatusProject } from "@blocker/render";
import type { BlueprintHealth } from "@blocker/schema";
import type { JSX } from "preact";
import { counted, figure } from "../parts/figure.ts";
import { RestIn } from "../parts/section.tsx";
import { Ago } from "../parts/time.tsx";
import { BlueprintBadge, ProjectLink, stateOf } from "./state.tsx";

const COUNTS = ["Idle", "Held", "Escalated", "Resolved"];

export function Projects({ status: { projects } }: { status: Status }): JSX.Element {
  return (
    <>
      <div class="headline">
        <div>
          <h1>{counted(projects.total, "project")}</h1>
          <p>
            <code>blocker scan PATH</code> adds one. Blueprint health is as of the last scan.{" "}
            {projects.omitted > 0 && (
              <>
                These are the first {projects.items.length}; <RestIn command="blocker projects list" />
              </>
            )}
          </p>
        </div>
      </div>
      {projects.total > 0 && (
        <div class="box table">
          <table>
            <thead>
              <tr>
                <th>Project</th>
                <th>State</th>
                {COUNTS.map((name) => (
                  <th key={name} class="wide number">
                    {name}
                  </th>
                ))}
                <th>Blueprint</th>
                <th class="wide">Scanned</th>
              </tr>
            </thead>
            <tbody>
              {projects.items.map((project) => (
                <Row key={project.path} project={project} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}

function Row({ project }: { project: StatusProject }): JSX.Element {
  const { totals, blueprint, last_scanned_at } = project;
  const counts = [totals.idle, totals.claimed + totals.in_progress, totals.unresolvable, totals.resolved];
  return (
    <tr>
      <th scope="row">
        <ProjectLink project={project} />
      </th>
      <td class="short">{stateOf(project)}</td>
      {counts.map((count, index) => (
        <td key={index} class={count > 0 ? "wide number" : "wide number muted"}>
          {figure(count)}
        </td>
      ))}
      <td>{blueprint ? <Blueprint health={blueprint} /> : <span class="muted">No status</span>}</td>
      <td class="wide short muted">{last_scanned_at ? <Ago time={last_scanned_at} /> : "never"}</td>
    </tr>
  );
}

function Blueprint({ health }: { health: BlueprintHealth }): JSX.Element {
  const { checked_at, concern, concerns } = health;
  return (
    <>
      <BlueprintBadge health={health} />{" "}
      {checked_at && (
        <span class="small muted">
          checked <Ago time={checked_at} />
        </span>
      )}
      {concern && (
        <p class="concern small muted">
          {concern} {concerns > 1 && `(and ${concerns - 1} more)`}
        </p>
      )}
    </>
  );
}
