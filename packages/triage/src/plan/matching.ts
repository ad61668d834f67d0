import { type Blocker, compareText, groupBy, isDismissed, isOpen } from "@blocker/schema";
import { likenessOf, type Wording } from "./likeness.ts";
import { isFinding, type Sighting, splitSourceKey } from "./sightings.ts";

/** Past this many pairs in one note, it was replaced rather than reworded. */
const MOST_PAIRS = 10_000;

/** The blockers tied to a source: for each source key the open one, else the dismissed one, else the latest. */
export function tiedBlockers(blockers: readonly Blocker[]): Map<string, Blocker> {
  const tied = new Map<string, Blocker>();
  for (const blocker of blockers) {
    if (!blocker.source_key) continue;
    const other = tied.get(blocker.source_key);
    if (!other || compareCurrency(blocker, other) > 0) tied.set(blocker.source_key, blocker);
  }
  return tied;
}

/** Finds each blocker's entry: by its source key, else as the same entry in another note, else reworded in its own. */
export function matchSightings(
  tied: ReadonlyMap<string, Blocker>,
  sightings: ReadonlyMap<string, Sighting>,
  mayHaveMoved: (blocker: Blocker) => boolean,
): Map<Blocker, Sighting> {
  const matches = new Map<Blocker, Sighting>();
  const lost: Blocker[] = [];
  for (const [sourceKey, blocker] of tied) {
    const sighting = sightings.get(sourceKey);
    if (sighting) matches.set(blocker, sighting);
    else if (sourceKey.startsWith("note:") && mayHaveMoved(blocker)) lost.push(blocker);
  }
  if (lost.length === 0) return matches;

  const spare = new Set([...sightings.values()].filter((one) => one.entry.kind === "note" && !tied.has(one.sourceKey)));
  const pair = (blocker: Blocker, sighting: Sighting): void => {
    if (!matches.has(blocker) && spare.delete(sighting)) matches.set(blocker, sighting);
  };
  const byKey = groupBy(spare, (sighting) => sighting.entry.key);
  for (const blocker of lost) {
    for (const sighting of byKey.get(splitSourceKey(blocker.source_key ?? "").key) ?? []) pair(blocker, sighting);
  }
  const byNote = groupBy(spare, (sighting) => splitSourceKey(sighting.sourceKey).place);
  for (const [note, blockers] of groupBy(lost, (blocker) => splitSourceKey(blocker.source_key ?? "").place)) {
    for (const { blocker, sighting } of rewordings(blockers, byNote.get(note) ?? [])) pair(blocker, sighting);
  }
  return matches;
}

export function wordingOf(sighting: Sighting): Wording {
  return isFinding(sighting)
    ? { title: sighting.entry.title, detail: sighting.entry.because }
    : { title: sighting.entry.key, detail: null };
}

/** The likeliest first. A guess may update an open blocker, but never closes one or hides behind a closed one. */
function rewordings(blockers: Blocker[], sightings: Sighting[]): { blocker: Blocker; sighting: Sighting }[] {
  if (blockers.length * sightings.length > MOST_PAIRS) return [];
  return blockers
    .flatMap((blocker) =>
      sightings.flatMap((sighting) => {
        const likeness = likenessOf({ title: blocker.title, detail: blocker.blocked_because }, wordingOf(sighting));
        const mayGuess = isOpen(blocker.status) && isFinding(sighting);
        return likeness && (likeness.certain || mayGuess) ? [{ blocker, sighting, score: likeness.score }] : [];
      }),
    )
    .sort((a, b) => b.score - a.score);
}

function compareCurrency(a: Blocker, b: Blocker): number {
  return (
    Number(isOpen(a.status)) - Number(isOpen(b.status)) ||
    Number(isDismissed(a)) - Number(isDismissed(b)) ||
    compareText(a.created_at ?? "", b.created_at ?? "") ||
    a.id.localeCompare(b.id, "en", { numeric: true })
  );
}
