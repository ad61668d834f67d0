import { type BlockerSummary, compareText, concat, isActive, oncePerObject } from "@blocker/schema";
import { digestOf, mostUrgentFirst } from "./digest.ts";
import type { Portfolio } from "./portfolio.ts";
import { sortByName } from "./survey.ts";
import { ageInHours, agesEnd } from "./tally.ts";

/** No shared view shows more of the blockers that others depend on. */
export const MOST_HIGH_LEVERAGE = 20;

/** Active blockers that others depend on: most dependents first, then by priority, age in hours and ID. */
export function highLeverage(portfolio: Portfolio): BlockerSummary[] {
  return byLeverage(portfolio, activeUpstreams(portfolio));
}

/** The same with only the first `MOST_HIGH_LEVERAGE` in order. */
export const highestLeverage = oncePerObject((portfolio: Portfolio): BlockerSummary[] => {
  const all = activeUpstreams(portfolio);
  const counts = all.map(({ id }) => portfolio.dependentCount(id));
  const fewest = Uint32Array.from(counts).sort().at(-MOST_HIGH_LEVERAGE) ?? 0;
  const contenders = all.filter((_, place) => (counts[place] as number) >= fewest);
  return byLeverage(portfolio, contenders).concat(all.filter((_, place) => (counts[place] as number) < fewest));
});

function activeUpstreams({ upstreams }: Portfolio): BlockerSummary[] {
  return upstreams.filter(({ status }) => isActive(status));
}

function byLeverage(portfolio: Portfolio, blockers: readonly BlockerSummary[]): BlockerSummary[] {
  const ends = new Map(portfolio.projects.map((view) => [view.project.path, agesEnd(view, portfolio.now)]));
  const ageOf = ({ created_at, project_path }: BlockerSummary): number =>
    created_at ? ageInHours(created_at, ends.get(project_path) ?? 0) : 0;
  return blockers
    .map((blocker) => ({ blocker, dependents: portfolio.dependentCount(blocker.id), age: ageOf(blocker) }))
    .sort(
      (a, b) =>
        b.dependents - a.dependents ||
        a.blocker.priority - b.blocker.priority ||
        b.age - a.age ||
        compareText(a.blocker.id, b.blocker.id),
    )
    .map(({ blocker }) => blocker);
}

/** Unresolvable blockers, by project and then by ID. */
export function escalations(portfolio: Portfolio): BlockerSummary[] {
  const byName = sortByName(portfolio.projects, ({ project }) => project.name);
  return concat(byName.map(({ blockers }) => digestOf(blockers).escalated));
}

/** Claimed blockers, by priority and then by ID. */
export function heldClaims({ projects }: Portfolio): BlockerSummary[] {
  const held = concat(projects.map(({ blockers }) => digestOf(blockers).held));
  return held.sort(mostUrgentFirst);
}
