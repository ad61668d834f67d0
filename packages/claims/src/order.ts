import { type Blocker, compareText, type Standing } from "@blocker/schema";

export type Orderable = Pick<Blocker, "id" | "priority" | "created_at">;

/** Sorts after every real time. */
const UNDATED = "9";

/** The order in which to take blockers: those that wait on nothing first, then by leverage, priority, age and ID. */
export function inCandidateOrder<T extends Orderable>(
  blockers: readonly T[],
  standingOf: (blocker: T) => Standing,
): T[] {
  return blockers
    .map((blocker) => {
      const { leverage, waiting_on } = standingOf(blocker);
      return { blocker, leverage, waits: Number(waiting_on.length > 0) };
    })
    .sort(
      (a, b) =>
        a.waits - b.waits ||
        b.leverage - a.leverage ||
        a.blocker.priority - b.blocker.priority ||
        compareText(a.blocker.created_at ?? UNDATED, b.blocker.created_at ?? UNDATED) ||
        compareText(a.blocker.id, b.blocker.id),
    )
    .map(({ blocker }) => blocker);
}
