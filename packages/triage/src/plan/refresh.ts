import {
  type Blocker,
  type BlockerEdit,
  DAY_MS,
  type Finding,
  isClosed,
  type SettledEntry,
  timestamp,
  UNCLAIMED,
} from "@blocker/schema";
import { pathOf, type Sighting } from "./sightings.ts";
import { changedValues, digestOf, valuesOf } from "./source-values.ts";
import type { DiscoveryChange, ProjectSources, Run } from "./types.ts";
import { externalDirs } from "./workstreams.ts";

type Values = BlockerEdit["set"];

/** What becomes of a blocker whose entry is still open in its source. */
export function planRefresh(
  blocker: Blocker,
  sighting: Sighting<Finding>,
  { project }: ProjectSources,
  run: Run,
): DiscoveryChange | null {
  const tracking = trackingChanges(blocker, sighting);
  const revived = blocker.status === "stale";
  if (isClosed(blocker.status)) return blocker.source_settled ? null : bookkeeping(blocker, tracking);

  const values = valuesOf(sighting.entry);
  const content: Values = changedValues(blocker, values);
  if (!isEmpty(content)) content.source_digest = digestOf(values);
  const newDirs = externalDirs(project, blocker.workstream).filter((dir) => !blocker.external_dirs.includes(dir));
  if (newDirs.length > 0) content.external_dirs = [...blocker.external_dirs, ...newDirs];
  if (revived) content.status = "idle";

  const seenToday = run.now.getTime() - Date.parse(blocker.last_seen_at ?? "") < DAY_MS;
  if (seenToday && isEmpty(content)) return bookkeeping(blocker, tracking);
  const time = timestamp(run.now);
  const seen = seenToday ? {} : { last_seen_at: time, updated_at: time };
  if (isEmpty(content)) return bookkeeping(blocker, { ...tracking, ...seen });
  const log = revived ? [`${run.id} transitioned status stale -> idle (observed again).`] : [];
  return { outcome: "updated", blocker, edit: { set: { ...tracking, ...seen, ...content, updated_at: time }, log } };
}

/** What becomes of a blocker whose source has marked its entry resolved. */
export function planSettled(blocker: Blocker, sighting: Sighting<SettledEntry>, run: Run): DiscoveryChange | null {
  if (isClosed(blocker.status) && blocker.source_settled)
    return bookkeeping(blocker, trackingChanges(blocker, sighting));
  const time = timestamp(run.now);
  const set: Values = { ...trackingChanges(blocker, sighting), source_settled: true, last_seen_at: time };
  if (isClosed(blocker.status)) return bookkeeping(blocker, set);
  const { line, proof } = sighting.entry;
  const resolved: Values = {
    status: "resolved",
    all_resolved: true,
    resolved_at: time,
    updated_at: time,
    resolution: proof,
    unresolvable_reason: null,
    ...UNCLAIMED,
  };
  const log = [`${run.id} resolved it from its source: ${proof} (${pathOf(sighting)}${line ? `:${line}` : ""}).`];
  return { outcome: "resolved", blocker, edit: { set: { ...set, ...resolved }, log } };
}

/** A dismissed blocker follows its entry, whatever that says, so as to know it the next time too. */
export function planDismissed(blocker: Blocker, sighting: Sighting): DiscoveryChange | null {
  return bookkeeping(blocker, trackingChanges(blocker, sighting));
}

/** Where the entry now stands, as far as the blocker says otherwise. */
function trackingChanges(blocker: Blocker, sighting: Sighting): Values {
  const { sourceKey, entry, reading } = sighting;
  const set: Values = {};
  if (blocker.source_key !== sourceKey) set.source_key = sourceKey;
  if ((blocker.source_line ?? null) !== entry.line) set.source_line = entry.line;
  if ((blocker.source_branch ?? null) !== reading.branch) set.source_branch = reading.branch;
  if (blocker.missed_scans) set.missed_scans = 0;
  // The provenance of a blocker that someone wrote or reported is theirs.
  const ownsPath = blocker.source_digest !== undefined || blocker.source_artifact_path === null;
  if (ownsPath && blocker.source_artifact_path !== pathOf(sighting)) set.source_artifact_path = pathOf(sighting);
  return set;
}

function bookkeeping(blocker: Blocker, set: Values): DiscoveryChange | null {
  return isEmpty(set) ? null : { outcome: null, blocker, edit: { set } };
}

function isEmpty(values: Values): boolean {
  return Object.keys(values).length === 0;
}
