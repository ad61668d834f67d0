import { type Blocker, compareText, type Standing } from "@blocker/schema";

export type Orderable = Pick<Blocker, "id" | "priority" | "created_at">;

interface Candidate<T extends Orderable> {
  blocker: T;
  leverage: number;
  waits: number;
}

/** Sorts after every real time. */
const UNDATED = "9";

/**
 * The order in which to take blockers: those that wait on nothing first, then by leverage, priority, age and ID.
 * Only the first `count` are put in order; the rest follow in any.
 */
export function inCandidateOrder<T extends Orderable>(
  blockers: readonly T[],
  standingOf: (blocker: T) => Standing,
  count: number = blockers.length,
): T[] {
  const best: Candidate<T>[] = [];
  const rest: T[] = [];
  let cutOff: Candidate<T> | undefined;
  blockers.forEach((blocker) => {
    const { leverage, waiting_on } = standingOf(blocker);
    const candidate = { blocker, leverage, waits: Number(waiting_on.length > 0) };
    if (cutOff && compare(candidate, cutOff) > 0) rest.push(blocker);
    else if (best.push(candidate) > 2 * count) {
      for (const outranked of best.sort(compare).splice(count)) rest.push(outranked.blocker);
      cutOff = best.at(-1);
    }
  });
  return best
    .sort(compare)
    .map(({ blocker }) => blocker)
    .concat(rest);
}

function compare(a: Candidate<Orderable>, b: Candidate<Orderable>): number {
  return (
    a.waits - b.waits ||
    b.leverage - a.leverage ||
    a.blocker.priority - b.blocker.priority ||
    compareText(a.blocker.created_at ?? UNDATED, b.blocker.created_at ?? UNDATED) ||
    compareText(a.blocker.id, b.blocker.id)
  );
}
