import { BlockerError, DAY_MS, type PatrolRecord, parseDuration, timestamp } from "@blocker/schema";

const SHORTEST_CADENCE_MS = 100;
const SLOWEST = 4;
/** Time for a cycle itself, before a late one counts as overdue. */
const SLACK_MS = 60_000;

export function millisecondsOf(duration: string | number): number {
  return typeof duration === "string" ? parseDuration(duration) : duration;
}

export function cadenceOf(every: string | number): number {
  const cadence = millisecondsOf(every);
  if (cadence >= SHORTEST_CADENCE_MS && cadence <= DAY_MS) return cadence;
  throw new BlockerError(
    "usage",
    "The patrol runs at most every 100ms, and at least once a day.",
    "For example: --every 10m",
  );
}

/** The pause before the next cycle, which doubles while all is quiet, and the time from which the patrol is overdue. */
export function paceOf(
  every: number | null,
  isQuiet: boolean,
  last: PatrolRecord | null,
  now: number,
): Pick<PatrolRecord, "pause_ms" | "due_by"> {
  if (every !== null) {
    const pause_ms = isQuiet ? Math.min(Math.max(2 * (last?.pause_ms ?? 0), every), SLOWEST * every) : every;
    return { pause_ms, due_by: timestamp(now + 2 * pause_ms + SLACK_MS) };
  }
  // A cycle run by hand must not hide that a loop has died.
  if (last?.pause_ms && Date.parse(last.due_by) > now) return { pause_ms: last.pause_ms, due_by: last.due_by };
  return { pause_ms: null, due_by: timestamp(now + DAY_MS) };
}
