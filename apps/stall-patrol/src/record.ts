import {
  BlockerError,
  compareText,
  DAY_MS,
  type PatrolRecord,
  type RecordedStall,
  type RepairNote,
  type WalkedSource,
} from "@blocker/schema";
import { RECENT_SESSION_MS } from "@blocker/sources";
import { type HomePaths, readPatrolRecord } from "@blocker/store";
import type { Finding } from "@blocker/watchdog";
import type { Reading } from "./walk/reading.ts";

/** A source that was given once and never again is let go after this long. */
const FORGOTTEN_MS = 7 * DAY_MS;
const SEVERITIES = ["high", "normal", "low"];

export function recorded(
  finding: Finding,
  note: RepairNote,
  before: RecordedStall | undefined,
  now: string,
): RecordedStall {
  const { actions: _, is_known, ...stall } = finding;
  return {
    ...stall,
    ...note,
    needs_owner: stall.needs_owner || note.outcome === "failed" || note.outcome === "ineffective",
    first_seen_at: before?.first_seen_at ?? now,
    announced: is_known ? stall.digest : (before?.announced ?? null),
    unsent: !is_known && before?.unsent,
  };
}

/** The earlier findings whose cards could not be read this time. Their absence proves nothing. */
export function unverifiable(reading: Reading, before: readonly RecordedStall[], now: number): RecordedStall[] {
  const { id, kind, snapshot, problems } = reading;
  if (problems.length === 0) return [];
  const seen = new Set(snapshot?.cards?.map((card) => card.id));
  const hasAged = (since: string | null): boolean =>
    kind === "transcripts" && now - Date.parse(since ?? "") > RECENT_SESSION_MS;
  return before.filter(({ source_id, subject, since }) => source_id === id && !seen.has(subject) && !hasAged(since));
}

/** The sources that an earlier command line named and this one did not. They keep their findings while they exist. */
export function unwalked(
  last: PatrolRecord | null,
  readings: readonly Reading[],
  now: number,
  exists: (path: string) => boolean,
): WalkedSource[] {
  return (last?.sources ?? []).filter(
    ({ id, given, walked_at, path }) =>
      given &&
      !readings.some((reading) => reading.id === id) &&
      now - Date.parse(walked_at) < FORGOTTEN_MS &&
      exists(path),
  );
}

/** The gravest first, then what stopped last, since that is the likeliest to be wanted still. */
export function inOrder(stalls: readonly RecordedStall[]): RecordedStall[] {
  return stalls.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      compareText(b.since ?? "", a.since ?? "") ||
      compareText(a.key, b.key),
  );
}

/** A damaged record is replaced. That costs one repeated notice, and no finding. */
export function lastRecord(paths: HomePaths): PatrolRecord | null {
  try {
    return readPatrolRecord(paths);
  } catch (error) {
    if (error instanceof BlockerError) return null;
    throw error;
  }
}
