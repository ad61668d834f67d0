import { PARTIAL_TOTALS, type Status } from "@blocker/render";
import { ago, DAY_MS, plural } from "@blocker/schema";
import type { Feed } from "./data/feed.ts";
import type { Fault } from "./data/reading.ts";

/** Every reason why an empty inbox may not mean that nothing is stopped. */
export function doubtsOf({ status, fault, now }: Feed): Fault[] {
  const stale = status ? " What you see may be out of date." : "";
  const doubts = [fault && { ...fault, message: fault.message + stale }];
  if (status) doubts.push(readingDoubt(status), scanDoubt(status, now), patrolDoubt(status, now));
  return doubts.filter((doubt) => doubt !== null);
}

function readingDoubt({ partial }: Status): Fault | null {
  return partial ? { message: PARTIAL_TOTALS } : null;
}

function scanDoubt({ projects, last_scanned_at: scanned }: Status, now: number): Fault | null {
  const command = "blocker scan";
  if (scanned && now - Date.parse(scanned) > DAY_MS) {
    return { message: `The last scan was ${ago(scanned, now)}, so newer notes are missing here.`, command };
  }
  const unscanned = projects.items.filter(({ last_scanned_at, state }) => !last_scanned_at && state !== "unreachable");
  return unscanned.length > 0 ? { message: `Not scanned yet: ${plural(unscanned.length, "project")}.`, command } : null;
}

function patrolDoubt({ patrol }: Status, now: number): Fault | null {
  const command = "blocker patrol";
  if (!patrol) return null;
  if (isPast(patrol.due_by, now)) {
    return {
      message: `The patrol is overdue: it was due ${ago(patrol.due_by, now)}. Work may have stalled since.`,
      command,
    };
  }
  return patrol.problems.total > 0
    ? { message: "The patrol met problems, so it may have missed a stall.", command }
    : null;
}

export function isPast(time: string | null, now: number): boolean {
  return time !== null && Date.parse(time) < now;
}
