import type { Finding, SourceKind } from "@blocker/schema";
import { classify, firstSentence } from "../classify/index.ts";
import { causeOf } from "./cause.ts";
import type { PlacedItem } from "./item.ts";
import { type Neighbours, neighboursOf } from "./neighbours.ts";

const DEFAULT_PRIORITY = 3;
const NO_REASON = "It is marked blocked, with no reason given.";

/** A finding for each blocked item. The others tell what it waits on and holds up. No two items may share a key. */
export function trackerFindings(kind: SourceKind, items: PlacedItem[]): Finding[] {
  const keys = new Set(items.map(({ key }) => key));
  return neighboursOf(items).map((neighbours) => findingOf(kind, neighbours, keys));
}

function findingOf(kind: SourceKind, neighbours: Neighbours, keys: Set<string>): Finding {
  const { item, waitsOn, awaited, finished, waiters } = neighbours;
  const { file, line, id, key, labels } = item;
  const { reason = null, ask = null, summary = null } = item.account ?? {};
  const title = item.title || id;
  const wait = awaited.length > 0 ? `Waiting on ${awaited.join("; ")}` : null;
  const freed = !wait && finished.length > 0 ? `The items it depends on are finished (${finished.join(", ")})` : null;
  const whole = classify({ title, detail: reason ?? summary ?? "", action: ask, labels });
  // A description mentions tools in passing, and as tags they would make unrelated items look alike.
  const { tags } = reason || !summary ? whole : classify({ title, detail: "", action: ask, labels });
  const { category, hints } = causeOf(neighbours, keys);
  return {
    kind,
    file,
    line,
    id,
    key,
    title,
    action: ask ?? wait ?? (summary ? firstSentence(summary) : title),
    because: asSentences([reason ?? (wait ? null : summary), wait, freed]) || NO_REASON,
    recommended: freed && !reason ? `If nothing else stops ${id}, mark it as no longer blocked in its tracker.` : null,
    where: whole.where,
    unblocks: waiters,
    category,
    priority: item.priority ?? whole.priority ?? DEFAULT_PRIORITY,
    tags,
    hints,
    waitsOn,
  };
}

function asSentences(parts: (string | null)[]): string {
  return parts.flatMap((part) => (part ? (/[.!?…。]$/.test(part) ? part : `${part}.`) : [])).join(" ");
}
