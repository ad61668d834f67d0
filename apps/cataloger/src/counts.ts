import type { ScanCounts, ScannedProject } from "@blocker/render";
import { compareWorkstreams, DEFAULT_WORKSTREAM, groupBy, type Project } from "@blocker/schema";
import type { ScanEvent } from "./plan-scan.ts";

export function countByProject(projects: readonly Project[], events: readonly ScanEvent[]): ScannedProject[] {
  const byProject = groupBy(events, ({ blocker }) => blocker.project_path);
  return projects.map(({ name, path, workstreams }) => {
    const own = byProject.get(path) ?? [];
    const byWorkstream = groupBy(own, ({ blocker }) => blocker.workstream ?? DEFAULT_WORKSTREAM);
    const names = new Set([...workstreams.map((workstream) => workstream.name), ...byWorkstream.keys()]);
    return {
      name,
      path,
      ...count(own),
      workstreams: [...names]
        .sort(compareWorkstreams)
        .map((one) => ({ name: one, ...count(byWorkstream.get(one) ?? []) })),
    };
  });
}

function count(events: readonly ScanEvent[]): ScanCounts {
  const counts = { new: 0, updated: 0, stale: 0, released: 0, resolved: 0 };
  for (const { outcome } of events) counts[outcome]++;
  return counts;
}
