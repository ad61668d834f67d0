import { type BlockerSummary, compareText } from "@blocker/schema";
import { notable } from "./notable.ts";
import { oncePerPortfolio, type Portfolio } from "./portfolio.ts";
import { sortByName } from "./survey.ts";

export interface Recurrence {
  blocker: BlockerSummary;
  prior: BlockerSummary;
  confidence: number;
}

/** Active blockers that others depend on: most dependents first, then by priority, age in hours and ID. */
export function highLeverage(portfolio: Portfolio): BlockerSummary[] {
  // Sorted in place, so that the next view finds the work done.
  return notable(portfolio)
    .upstream.sort(
      (a, b) =>
        b.dependents - a.dependents ||
        a.blocker.priority - b.blocker.priority ||
        b.age - a.age ||
        compareText(a.blocker.id, b.blocker.id),
    )
    .map(({ blocker }) => blocker);
}

/** Active blockers that look like an earlier one which still exists: surest first, then newest, then by ID. */
export const recurrences = oncePerPortfolio((portfolio): Recurrence[] => {
  const found: Recurrence[] = [];
  notable(portfolio).flagged.forEach(({ blocker, priorId, confidence }) => {
    const prior = portfolio.find(priorId);
    if (prior) found.push({ blocker, prior, confidence });
  });
  return found.sort(
    (a, b) =>
      b.confidence - a.confidence ||
      compareText(b.blocker.created_at ?? "", a.blocker.created_at ?? "") ||
      compareText(a.blocker.id, b.blocker.id),
  );
});

/** Unresolvable blockers, by project and then by ID. */
export function escalations(portfolio: Portfolio): BlockerSummary[] {
  const byId = notable(portfolio).escalated.toSorted((a, b) => compareText(a.id, b.id));
  return sortByName(byId, ({ project }) => project);
}

/** Claimed blockers, by priority and then by ID. */
export function heldClaims(portfolio: Portfolio): BlockerSummary[] {
  return notable(portfolio).held.toSorted((a, b) => a.priority - b.priority || compareText(a.id, b.id));
}
