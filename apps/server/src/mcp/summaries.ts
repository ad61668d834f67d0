import { type RankedBlocker, truncate } from "@blocker/schema";

const LONGEST_LINE = 200;
const LATEST_ATTEMPTS = 3;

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
  const { path, lease_expires_at, unresolvable_reason, resolution, owner_answer } = blocker;
  return { ...summaryOf(blocker), path, lease_expires_at, unresolvable_reason, resolution, owner_answer };
}

/** Every field, but only the latest attempts: `attempts_count` has their number. */
export function detailOf(blocker: RankedBlocker): RankedBlocker {
  return { ...blocker, attempts: blocker.attempts.slice(-LATEST_ATTEMPTS) };
}
