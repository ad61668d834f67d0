import { type BlockerSummary, compareText, concat, isActive, oncePerObject } from "@blocker/schema";
import { type Digest, digestOf, surestFirst } from "./digest.ts";
import type { Portfolio } from "./portfolio.ts";
import { sortByName } from "./survey.ts";
import { ageInHours, agesEnd } from "./tally.ts";

export interface Recurrence {
  blocker: BlockerSummary;
  prior: BlockerSummary;
  confidence: number;
}

/** Active blockers that others depend on: most dependents first, then by priority, age in hours and ID. */
export const highLeverage = oncePerObject((portfolio: Portfolio): BlockerSummary[] => {
  const ends = new Map(portfolio.projects.map((view) => [view.project.path, agesEnd(view, portfolio.now)]));
  const ageOf = ({ created_at, project_path }: BlockerSummary): number =>
    created_at ? ageInHours(created_at, ends.get(project_path) ?? 0) : 0;
  return portfolio.upstreams
    .filter(({ status }) => isActive(status))
    .map((blocker) => ({ blocker, dependents: portfolio.dependentCount(blocker.id), age: ageOf(blocker) }))
    .sort(
      (a, b) =>
        b.dependents - a.dependents ||
        a.blocker.priority - b.blocker.priority ||
        b.age - a.age ||
        compareText(a.blocker.id, b.blocker.id),
    )
    .map(({ blocker }) => blocker);
});

/** Active blockers that look like an earlier one which still exists: surest first, then newest, then by ID. */
export const recurrences = oncePerObject((portfolio: Portfolio): Recurrence[] => {
  const found: Recurrence[] = [];
  gather(portfolio, (digest) => digest.flagged)
    .sort(surestFirst)
    .forEach(({ blocker, priorId, confidence }) => {
      const prior = portfolio.find(priorId);
      if (prior) found.push({ blocker, prior, confidence });
    });
  return found;
});

/** Unresolvable blockers, by project and then by ID. */
export function escalations(portfolio: Portfolio): BlockerSummary[] {
  const byName = sortByName(portfolio.projects, ({ project }) => project.name);
  return concat(byName.map(({ blockers }) => digestOf(blockers).escalated.toSorted((a, b) => compareText(a.id, b.id))));
}

/** Claimed blockers, by priority and then by ID. */
export function heldClaims(portfolio: Portfolio): BlockerSummary[] {
  return gather(portfolio, (digest) => digest.held).sort((a, b) => a.priority - b.priority || compareText(a.id, b.id));
}

function gather<T>({ projects }: Portfolio, pick: (digest: Digest) => T[]): T[] {
  return concat(projects.map(({ blockers }) => pick(digestOf(blockers))));
}
