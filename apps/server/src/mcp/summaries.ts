import { MAX_BLOCKERS, type Problem, type RankedBlocker, type StallFinding, truncate } from "@blocker/schema";
import * as z from "zod";

// Replies fill an agent's context, so each has a bounded size and says what it leaves out.

export const PAGE_SIZE = 20;
const LARGEST_PAGE = 100;
const LONGEST_LINE = 200;
const LONGEST_EXPLANATION = 400;
const LATEST_ATTEMPTS = 3;
const PROBLEMS_SHOWN = 3;

export const page = {
  limit: z.int().min(0).max(LARGEST_PAGE).default(PAGE_SIZE),
  offset: z.int().min(0).max(MAX_BLOCKERS).default(0),
};

export function problemsIn(problems: readonly Problem[]): { problems: Problem[]; problems_total: number } {
  const first = problems.slice(0, PROBLEMS_SHOWN);
  return {
    problems: first.map(({ path, message }) => ({ path, message: truncate(message, LONGEST_EXPLANATION) })),
    problems_total: problems.length,
  };
}

/** A blocker in a list: enough to choose one. */
export function summaryOf(blocker: RankedBlocker): Partial<RankedBlocker> {
  const { id, title, status, project, category, priority, claimed_by, leverage, waiting_on } = blocker;
  return {
    id,
    title: truncate(title, LONGEST_LINE),
    status,
    project,
    category,
    priority,
    user_action_required: truncate(blocker.user_action_required, LONGEST_LINE),
    claimed_by,
    leverage,
    waiting_on,
  };
}

/** A blocker that the caller already knows: where it stands now. */
export function standingOf(blocker: RankedBlocker): Partial<RankedBlocker> {
  const { path, lease_expires_at, unresolvable_reason, resolution, owner_answer, superseded_by } = blocker;
  return {
    ...summaryOf(blocker),
    path,
    lease_expires_at,
    unresolvable_reason,
    resolution,
    owner_answer,
    superseded_by,
  };
}

/** Every field, but only the latest attempts: `attempts_count` has their number. */
export function detailOf(blocker: RankedBlocker): RankedBlocker {
  return { ...blocker, attempts: blocker.attempts.slice(-LATEST_ATTEMPTS) };
}

export function stallOf(finding: StallFinding): Partial<StallFinding> {
  const { key, subject, source, repair, needs_owner, projects } = finding;
  return {
    key,
    class: finding.class,
    subject,
    source,
    title: truncate(finding.title, LONGEST_LINE),
    evidence: truncate(finding.evidence, LONGEST_EXPLANATION),
    repair,
    needs_owner,
    projects,
  };
}
