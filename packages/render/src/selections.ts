import { type BlockerSummary, compareText, isActive } from "@blocker/schema";
import type { Portfolio } from "./portfolio.ts";
import { sortByName } from "./survey.ts";
import { ageInHours } from "./tally.ts";

export interface Recurrence {
  blocker: BlockerSummary;
  prior: BlockerSummary;
  confidence: number;
}

/** The blockers that pass `test`, project by project. */
export function select(portfolio: Portfolio, test: (blocker: BlockerSummary) => boolean): BlockerSummary[] {
  return portfolio.projects.flatMap(({ blockers }) => blockers.filter(test));
}

/** Active blockers that others depend on: most dependents first, then by priority, age in hours and ID. */
export function highLeverage(portfolio: Portfolio): BlockerSummary[] {
  return portfolio.projects
    .flatMap((view) =>
      view.blockers
        .filter(({ id, status }) => isActive(status) && portfolio.dependents(id).length > 0)
        .map((blocker) => ({
          blocker,
          count: portfolio.dependents(blocker.id).length,
          age: blocker.created_at === null ? 0 : ageInHours(blocker.created_at, view, portfolio.now),
        })),
    )
    .sort(
      (a, b) =>
        b.count - a.count ||
        a.blocker.priority - b.blocker.priority ||
        b.age - a.age ||
        compareText(a.blocker.id, b.blocker.id),
    )
    .map(({ blocker }) => blocker);
}

export function isFlagged({ possible_recurrence_of, recurrence_confidence, status }: BlockerSummary): boolean {
  return possible_recurrence_of !== null && recurrence_confidence !== null && isActive(status);
}

/** Active blockers that look like an earlier one which still exists: surest first, then newest, then by ID. */
export function recurrences(portfolio: Portfolio): Recurrence[] {
  return select(portfolio, isFlagged)
    .flatMap((blocker) => {
      const prior = portfolio.find(blocker.possible_recurrence_of ?? "");
      return prior ? { blocker, prior, confidence: blocker.recurrence_confidence ?? 0 } : [];
    })
    .sort(
      (a, b) =>
        b.confidence - a.confidence ||
        compareText(b.blocker.created_at ?? "", a.blocker.created_at ?? "") ||
        compareText(a.blocker.id, b.blocker.id),
    );
}

/** Unresolvable blockers, by project and then by ID. */
export function escalations(portfolio: Portfolio): BlockerSummary[] {
  return sortByName(portfolio.projects, ({ project }) => project.name).flatMap(({ blockers }) =>
    blockers.filter(({ status }) => status === "unresolvable").sort((a, b) => compareText(a.id, b.id)),
  );
}
