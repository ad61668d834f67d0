import type { Context } from "@blocker/catalog";
import { type Blocker, DAY_MS, groupBy } from "@blocker/schema";
import { readLastScan } from "@blocker/store";
import type { Attest, Snapshot } from "@blocker/watchdog";

/** After this long, work that did not resume has been given up rather than overlooked. */
const FORGOTTEN_MS = 14 * DAY_MS;

/** Nothing records that a handoff was read, so one counts as untaken only on evidence that the work did not go on. */
export function untakenHandoffs(
  { store }: Context,
  blockers: readonly Blocker[],
  transcripts: Snapshot | null,
  now: Date,
): Attest[] {
  const scans = readLastScan(store.paths)?.projects ?? {};
  const sessions = groupBy(transcripts?.cards ?? [], ({ project }) => project ?? "");
  const lastSeen = new Map(
    [...sessions].map(([project, cards]) => [
      project,
      cards.reduce((latest, card) => Math.max(latest, card.opened_at), 0),
    ]),
  );
  return blockers.flatMap((blocker): Attest[] => {
    const { id, status, resolved_at, source_key, source_settled, missed_scans, declined } = blocker;
    const at = Date.parse(resolved_at ?? "");
    if (status !== "resolved" || source_settled || declined || !(now.getTime() - at < FORGOTTEN_MS)) return [];
    const target = blocker.handoff_targets[0]?.project ?? blocker.handoff_target_project ?? blocker.project;
    const isListed = source_key && !missed_scans && Date.parse(scans[blocker.project_path]?.at ?? "") > at;
    const isUnvisited = !missed_scans && (lastSeen.get(target) ?? at) < at;
    const note = isListed
      ? `the last scan still found it listed as blocked in ${blocker.source_artifact_path}`
      : isUnvisited && `no agent session in ${target} has been active since`;
    return note ? [{ id, card: id, kind: "completion", at, note, unanswered_by: target }] : [];
  });
}
