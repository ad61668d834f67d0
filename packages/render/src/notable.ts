import { type BlockerSummary, isActive } from "@blocker/schema";
import { oncePerPortfolio } from "./portfolio.ts";
import { ageInHours, agesEnd } from "./tally.ts";

/** The few blockers that the shared views may name, in no order. */
export interface Notable {
  held: BlockerSummary[];
  escalated: BlockerSummary[];
  /** Active, and marked as a possible recurrence. */
  flagged: { blocker: BlockerSummary; priorId: string; confidence: number }[];
  /** Active, and depended on. */
  upstream: { blocker: BlockerSummary; dependents: number; age: number }[];
}

export const notable = oncePerPortfolio((portfolio): Notable => {
  const found: Notable = { held: [], escalated: [], flagged: [], upstream: [] };
  for (const view of portfolio.projects) {
    const end = agesEnd(view, portfolio.now);
    view.blockers.forEach((blocker) => {
      const { status, created_at, possible_recurrence_of: priorId, recurrence_confidence: confidence } = blocker;
      if (status === "unresolvable") found.escalated.push(blocker);
      if (!isActive(status)) return;
      if (status !== "idle") found.held.push(blocker);
      if (priorId !== null && confidence !== null) found.flagged.push({ blocker, priorId, confidence });
      const dependents = portfolio.dependentCount(blocker.id);
      if (dependents > 0)
        found.upstream.push({ blocker, dependents, age: created_at ? ageInHours(created_at, end) : 0 });
    });
  }
  return found;
});
