import { join, sep } from "node:path";
import { type Blocker, blankBlocker, type Finding, fileNameOf, slugOf, timestamp } from "@blocker/schema";
import { pathOf, type Sighting } from "./sightings.ts";
import { digestOf, valuesOf } from "./source-values.ts";
import type { ProjectSources, Run } from "./types.ts";
import { externalDirs, workstreamAt } from "./workstreams.ts";

/** The blocker that a finding would become, before it has an ID and a file. */
export function draftOf(sighting: Sighting<Finding>, { project }: ProjectSources): Blocker {
  const { entry, reading } = sighting;
  const workstream = workstreamAt(project, join(reading.standsFor, entry.file));
  return Object.assign(blankBlocker(), valuesOf(entry), {
    project: project.name,
    project_path: project.path,
    workstream,
    external_dirs: externalDirs(project, workstream),
    source_artifact_type: entry.kind,
    source_artifact_id: entry.id,
    source_artifact_path: pathOf(sighting),
    origin_project_path: project.path,
    origin_cwd: reading.root,
    handoff_target_project: project.name,
    handoff_target_project_path: project.path,
    handoff_target_work_order_id: entry.id,
    source_key: sighting.sourceKey,
    source_line: entry.line,
    source_branch: reading.branch,
  } satisfies Partial<Blocker>);
}

export function issue(draft: Blocker, folder: string, run: Run): Blocker {
  const id = run.newId(draft.title);
  const time = timestamp(run.now);
  return Object.assign(blankBlocker(), draft, {
    id,
    path: folder + sep + fileNameOf(id),
    created_at: time,
    updated_at: time,
    last_seen_at: time,
    agent_task_id: `${run.id}-${slugOf(id)}`,
    source_digest: digestOf(draft),
  } satisfies Partial<Blocker>);
}
