import type { Blocker } from "@blocker/schema";
import { likenessOf } from "./likeness.ts";
import { splitSourceKey } from "./sightings.ts";

/** Whether two blockers stand for one entry of a note, before and after it was moved or its title grew or shrank. */
export function isSameEntry(a: Readonly<Blocker>, b: Readonly<Blocker>): boolean {
  const first = splitSourceKey(a.source_key ?? "");
  const second = splitSourceKey(b.source_key ?? "");
  if (first.kind !== "note" || second.kind !== "note") return false;
  if (first.key === second.key) return true;
  if (first.place !== second.place) return false;
  return likenessOf({ title: a.title, detail: null }, { title: b.title, detail: null })?.certain === true;
}
