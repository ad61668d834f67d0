import type { Tunables } from "@blocker/recurrence";
import { type Blocker, DEFAULT_WORKSTREAM, isInside, isOpen, type Project, workstreamRoots } from "@blocker/schema";
import { isWritable } from "@blocker/store";
import { workstreamAt } from "@blocker/triage";

/** What the run report says besides the problems. */
export function runNotes(projects: readonly Project[], blockers: readonly Blocker[], tunables: Tunables): string[] {
  const byPath = new Map(projects.map((project) => [project.path, project]));
  const { windowDays, threshold, margin } = tunables;
  return [
    ...blockers.flatMap((blocker) => reattribution(blocker, byPath.get(blocker.project_path))),
    ...blockers
      .filter((blocker) => !isWritable(blocker))
      .map(
        ({ path, schema_version }) =>
          `${path} has the newer schema_version ${schema_version}, so it is read but never written.`,
      ),
    `Detector tunables: window_days=${windowDays}, threshold=${threshold.toFixed(2)}, margin=${margin.toFixed(2)}`,
  ];
}

/** A blocker's workstream is written once, so a later change of the registry is only pointed out. */
function reattribution(blocker: Blocker, project: Project | undefined): string[] {
  if (!project || !isOpen(blocker.status) || (project.workstreams.length === 0 && blocker.workstream === null))
    return [];
  const place = (blocker.source_key && blocker.source_artifact_path) || blocker.path;
  const roots = [project.path, ...workstreamRoots(project)];
  const current = workstreamAt(project, place);
  if (current === blocker.workstream || !roots.some((root) => isInside(root, place))) return [];
  const [recorded, attributed] = [blocker.workstream, current].map((name) => name ?? DEFAULT_WORKSTREAM);
  return [`Apparent re-attribution: ${blocker.id} keeps its workstream ${recorded}, but now lies in ${attributed}.`];
}
