import { type Blocker, DAY_MS, isInside, timestamp } from "@blocker/schema";
import { placeOf, splitSourceKey } from "./sightings.ts";
import type { DiscoveryChange, ProjectSources, Run } from "./types.ts";

/** An entry has left its source once this many scans in a row have missed it. */
const MISSES_TO_LEAVE = 4;
const OTHER_BRANCH_GRACE_MS = 14 * DAY_MS;

export function hasLeft(blocker: Blocker): boolean {
  return (blocker.missed_scans ?? 0) >= MISSES_TO_LEAVE;
}

export function isUnreadable({ source_artifact_path: path }: Blocker, { unreadable }: ProjectSources): boolean {
  return path !== null && unreadable.some((place) => isInside(place, path));
}

/** Whether what the checkouts say now proves nothing, since none is on the branch where the entry was lately seen. */
export function isOnOtherBranch(blocker: Blocker, { project, readings }: ProjectSources, now: Date): boolean {
  if (!blocker.source_branch || now.getTime() - Date.parse(blocker.last_seen_at ?? "") >= OTHER_BRANCH_GRACE_MS)
    return false;
  const { place } = splitSourceKey(blocker.source_key ?? "");
  const around = readings.filter((reading) => {
    const start = placeOf(project, reading);
    return start ? place.startsWith(start) : !place.startsWith("../");
  });
  return around.length > 0 && around.every((reading) => reading.branch !== blocker.source_branch);
}

/**
 * The moments from which the same sources give a blocker another plan: its `last_seen_at` is due, and its grace on
 * another branch ends. A scan skips planning between them, so every rule that looks at the time must be listed here.
 */
export function turningPoints({ source_key, last_seen_at }: Blocker): number[] {
  const seen = Date.parse(last_seen_at ?? "");
  return source_key ? [seen + DAY_MS, seen + OTHER_BRANCH_GRACE_MS] : [];
}

/** What becomes of a blocker whose entry this scan did not find. */
export function planMiss(blocker: Blocker, sources: ProjectSources, run: Run): DiscoveryChange | null {
  if (isUnreadable(blocker, sources) || isOnOtherBranch(blocker, sources, run.now)) return null;
  const set = { missed_scans: Math.min((blocker.missed_scans ?? 0) + 1, MISSES_TO_LEAVE) };
  const wasDiscovered = blocker.source_digest !== undefined;
  if (wasDiscovered && blocker.status === "idle" && set.missed_scans === MISSES_TO_LEAVE) {
    const log = [`${run.id} transitioned status idle -> stale (not observed in last 3 cataloger runs).`];
    return {
      outcome: "stale",
      blocker,
      edit: { set: { ...set, status: "stale", updated_at: timestamp(run.now) }, log },
    };
  }
  return hasLeft(blocker) ? null : { outcome: null, blocker, edit: { set } };
}
