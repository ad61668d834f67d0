import { type BlockerSummary, compareWorkstreams, DEFAULT_WORKSTREAM } from "@blocker/schema";
import { digestOf } from "./digest.ts";
import type { ProjectView } from "./portfolio.ts";

export interface WorkstreamGroup<B> {
  name: string;
  roots: string[];
  blockers: B[];
}

/** The declared workstreams and those that blockers name. Empty for a project with only one, which is shown flat. */
export function workstreamGroups<B extends BlockerSummary>({
  project,
  blockers,
}: ProjectView<B>): WorkstreamGroup<B>[] {
  if (project.workstreams.length === 0 && !digestOf(blockers).hasWorkstreams) return [];
  const groups = new Map<string, WorkstreamGroup<B>>();
  for (const { name, roots } of project.workstreams) groups.set(name, { name, roots, blockers: [] });
  for (const blocker of blockers) {
    const name = blocker.workstream ?? DEFAULT_WORKSTREAM;
    const group = groups.get(name);
    if (group) group.blockers.push(blocker);
    else groups.set(name, { name, roots: [], blockers: [blocker] });
  }
  return groups.size > 1 ? sortWorkstreams([...groups.values()]) : [];
}

export function sortWorkstreams<T extends { name: string }>(workstreams: readonly T[]): T[] {
  return workstreams.toSorted((a, b) => compareWorkstreams(a.name, b.name));
}
