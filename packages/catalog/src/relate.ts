import { type DependencyMap, type Graph, type GraphNode, type LinkResult, parseDependencyMap } from "@blocker/linker";
import type { Flag } from "@blocker/recurrence";
import { type Blocker, groupBy, isActive, type Problem, problemAt, timestamp } from "@blocker/schema";
import { type HomePaths, readOptional } from "@blocker/store";
import type { Plan } from "./plan.ts";

/** Nothing is linked to, flagged or changed by an ID that two files have. */
export function withUniqueIds(blockers: readonly Blocker[]): readonly Blocker[] {
  const byId = groupBy(blockers, ({ id }) => id);
  return byId.size === blockers.length ? blockers : blockers.filter(({ id }) => byId.get(id)?.length === 1);
}

export function readAliases({ dependencyMap: path }: HomePaths): { aliases: DependencyMap; problems: Problem[] } {
  try {
    const { map, problems } = parseDependencyMap(readOptional(path) ?? "");
    return { aliases: map, problems: problems.map((message) => ({ path, message })) };
  } catch (error) {
    return { aliases: [], problems: [problemAt(path, error)] };
  }
}

/** Adds the edges that the linker found, and counts the files that change. */
export function planLinks(plan: Plan, blockers: readonly Blocker[], { added }: LinkResult, now: Date): number {
  return blockers.filter((blocker) => {
    const more = added.get(blocker.id);
    const set = more && { depends_on_blockers: [...blocker.depends_on_blockers, ...more], updated_at: timestamp(now) };
    return set && plan.edit(blocker, { set });
  }).length;
}

/** Makes the reverse edges mirror the forward ones, and counts the files that change. */
export function planReverseEdges(plan: Plan, blockers: readonly Blocker[], graph: Graph<GraphNode>, now: Date): number {
  return blockers.filter((blocker) => {
    const outOfSight = graph.partial ? blocker.depended_on_by.filter((id) => !graph.get(id)) : [];
    const depended_on_by = [...new Set([...graph.dependents(blocker.id), ...outOfSight])].sort();
    const depended_on_by_count = depended_on_by.length;
    const isCurrent =
      blocker.depended_on_by_count === depended_on_by_count && blocker.depended_on_by.join() === depended_on_by.join();
    return (
      !isCurrent && plan.edit(blocker, { set: { depended_on_by, depended_on_by_count, updated_at: timestamp(now) } })
    );
  }).length;
}

/** Sets or clears each active blocker's recurrence flag, and counts the files that change. */
export function planFlags(plan: Plan, blockers: readonly Blocker[], flags: ReadonlyMap<string, Flag>): number {
  return blockers.filter((blocker) => {
    const { id = null, confidence = null } = flags.get(blocker.id) ?? {};
    const isCurrent = blocker.possible_recurrence_of === id && blocker.recurrence_confidence === confidence;
    const set = { possible_recurrence_of: id, recurrence_confidence: confidence };
    return isActive(blocker.status) && !isCurrent && plan.edit(blocker, { set });
  }).length;
}
