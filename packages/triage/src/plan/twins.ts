import { type Blocker, type Finding, isOpen, signatureOf, UNKNOWN_CATEGORY, words } from "@blocker/schema";
import { FEWEST_TELLING_WORDS, likenessOf } from "./likeness.ts";
import { wordingOf } from "./matching.ts";
import { isOtherCheckouts, type Sighting, splitSourceKey } from "./sightings.ts";

/** Recognizes a finding that is in the catalog already, under another source or none. */
export class Twins {
  readonly #byMark = new Map<string, Blocker>();

  constructor(blockers: Iterable<Blocker>) {
    for (const blocker of blockers) this.add(blocker);
  }

  add(blocker: Blocker): void {
    if (!blocker.source_key && !isOpen(blocker.status)) return;
    const marks = blocker.source_key ? [titleMark(blocker)] : [titleMark(blocker), ...untiedMarks(blocker)];
    for (const mark of marks) this.#byMark.set(mark, blocker);
  }

  /** Tracker items are told apart by their IDs, so two of them are never twins. */
  find(draft: Blocker): Blocker | undefined {
    const twins = [titleMark(draft), ...untiedMarks(draft)].flatMap((mark) => this.#byMark.get(mark) ?? []);
    return twins.find((twin) => !twin.source_key || isNote(draft) || isNote(twin));
  }

  /** A blocker with no source can be tied to only one. */
  remove(blocker: Blocker): void {
    for (const mark of untiedMarks(blocker)) this.#byMark.delete(mark);
  }
}

/** Whether another checkout's entry is an older or newer wording of one that the first checkout has in that note. */
export function isRewordedElsewhere(sighting: Sighting, sameNote: readonly Sighting[]): boolean {
  const ownKeys = new Set([...sighting.reading.findings, ...sighting.reading.settled].map((entry) => entry.key));
  return sameNote
    .slice(0, sameNote.indexOf(sighting))
    .some((other) => !ownKeys.has(other.entry.key) && likenessOf(wordingOf(sighting), wordingOf(other)) !== null);
}

/** Leaves out the entries that repeat a dismissed one in another note, whatever their details say. */
export function withoutCopiesOf(dismissed: readonly Blocker[], sightings: Sighting<Finding>[]): Sighting<Finding>[] {
  const keys = new Set(dismissed.filter(isNote).map(({ source_key = "" }) => splitSourceKey(source_key).key));
  return sightings.filter((sighting) => {
    const { kind, key } = sighting.entry;
    if (kind !== "note" || !keys.has(key)) return true;
    return words(key).length < FEWEST_TELLING_WORDS && !isOtherCheckouts(sighting);
  });
}

function isNote(blocker: Blocker): boolean {
  return splitSourceKey(blocker.source_key ?? "").kind === "note";
}

function titleMark(blocker: Blocker): string {
  const title = words(blocker.title);
  if (title.length >= FEWEST_TELLING_WORDS) return `${title.join(" ")} ${blocker.workstream}`;
  // The category is left out, since the owner may have corrected it.
  return `${title.join(" ")} ${signatureOf({ ...blocker, category: UNKNOWN_CATEGORY })}`;
}

function untiedMarks(blocker: Blocker): string[] {
  const { source_artifact_type: type, source_artifact_id: id } = blocker;
  return [signatureOf(blocker), ...(id ? [`${type}:${id.toLowerCase()}`] : [])];
}
