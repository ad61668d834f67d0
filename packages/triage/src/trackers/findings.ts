import { type Finding, plural, type SourceKind } from "@blocker/schema";
import { classify, firstSentence } from "../classify/index.ts";
import type { PlacedItem } from "./item.ts";

const DEFAULT_PRIORITY = 3;
/** How many other items a sentence or list names before it counts the rest. */
const MAX_NAMED = 3;
const MAX_UNBLOCKS = 10;

/** One finding for each blocked item. The other items, each with a key of its own, explain what it waits on and holds up. */
export function trackerFindings(kind: SourceKind, items: PlacedItem[]): Finding[] {
  const byKey = new Map(items.map((item) => [item.key, item]));
  const blocked = items.filter((item) => item.state === "blocked");
  const waiters = new Map(blocked.map((item) => [item.key, [] as PlacedItem[]]));
  for (const item of items) {
    if (item.state !== "finished") for (const key of dependenciesOf(item)) waiters.get(key)?.push(item);
  }
  return blocked.map((item) => findingOf(kind, item, byKey, waiters.get(item.key) ?? []));
}

function findingOf(kind: SourceKind, item: PlacedItem, byKey: Map<string, PlacedItem>, waiters: PlacedItem[]): Finding {
  const { file, line, id, key, labels, externalWaits } = item;
  const title = item.title || id;
  const { reason = null, ask = null, summary = null } = item.account ?? {};
  const dependencies = dependenciesOf(item);
  const finished = dependencies.flatMap((other) => byKey.get(other) ?? []).filter(({ state }) => state === "finished");
  const waitsOn = dependencies.filter((other) => byKey.get(other)?.state !== "finished");
  const awaited = [...waitsOn.map((other) => nameOf(byKey.get(other)) ?? `${other} (not found)`), ...externalWaits];
  const wait = awaited.length > 0 ? `Waiting on ${listed(awaited, MAX_NAMED).join("; ")}` : null;
  const isFreed = !wait && finished.length > 0;
  const freed = isFreed
    ? `Everything it depends on is finished (${listed(finished.map(idOf), MAX_NAMED).join(", ")})`
    : null;
  const stated = classify({ title, detail: reason ?? summary ?? "", action: ask, labels });
  const mentionsItem = (text: string): boolean =>
    (text.match(/[\w-]+(?:\.\d+)*/g) ?? []).some((word) => byKey.has(word) || byKey.has(word.toUpperCase()));
  return {
    kind,
    file,
    line,
    id,
    key,
    title,
    action: ask ?? wait ?? (summary ? firstSentence(summary) : title),
    because:
      asSentences([reason ?? (wait ? null : summary), wait, freed]) || "It is marked blocked, with no reason given.",
    recommended: isFreed ? `If nothing else stops ${id}, mark it as no longer blocked in its tracker.` : null,
    where: stated.where,
    unblocks: listed(
      waiters.flatMap((waiter) => nameOf(waiter) ?? []),
      MAX_UNBLOCKS,
    ),
    category: stated.category,
    priority: item.priority ?? stated.priority ?? DEFAULT_PRIORITY,
    tags: stated.tags,
    hints: externalWaits.length > 0 ? externalWaits : reason ? stated.hints.filter((hint) => !mentionsItem(hint)) : [],
    waitsOn,
  };
}

function dependenciesOf(item: PlacedItem): string[] {
  return [...new Set(item.dependencies)].filter((key) => key !== item.key);
}

function idOf(item: PlacedItem): string {
  return item.id;
}

function nameOf(item: PlacedItem | undefined): string | undefined {
  return item?.title ? `${item.id}: ${item.title}` : item?.id;
}

function listed(names: string[], limit: number): string[] {
  return names.length > limit ? [...names.slice(0, limit), plural(names.length - limit, "more item")] : names;
}

function asSentences(parts: (string | null)[]): string {
  return parts.flatMap((part) => (part ? (/[.!?…。]$/.test(part) ? part : `${part}.`) : [])).join(" ");
}
