import { basename } from "node:path";
import type { ItemOptions, PlacedItem, TrackerItem } from "@blocker/triage";
import { readDocument } from "../document.ts";
import { listFiles, parseFile, type Root, reportUnreadable } from "../root.ts";
import { addItems, placed } from "./items.ts";

const FOLDER = ".dev/ai/workorders";
const FILES = /^(?!readme\.md$|(?:wo[-_]|work[-_]?order[-_]|_)?template\.md$).*\.md$|^(?:wo-)?index\.ya?ml$/i;
const LIST = /\.ya?ml$/i;
const TABLES = /(?:^|\/)(?:wo-)?index\.md$/i;

export async function readWorkOrders(root: Root): Promise<void> {
  const unreadableBefore = root.reading.unreadable.length;
  const orders = await workOrdersIn(root);
  // The file that could not be read may be the one that calls an open order blocked.
  const isWhole = root.reading.unreadable.length === unreadableBefore;
  await addItems(root, "work-order", orders, ({ state }) => isWhole || state === "finished");
}

/** Each order once, with what all its files say about it. */
export async function workOrdersIn(root: Root, options?: ItemOptions): Promise<PlacedItem[]> {
  const mentions = new Map<string, [PlacedItem, ...PlacedItem[]]>();
  for (const file of listFiles(root, FOLDER, FILES).sort((a, b) => rankOf(a) - rankOf(b))) {
    const { items = [], faults = [] } = (await parseFile(root, file, (path) => ordersIn(path, options))) ?? {};
    for (const fault of faults) reportUnreadable(root, file, fault);
    for (const item of items) {
      const order = placed(item, file);
      if (!mentions.get(item.key)?.push(order)) mentions.set(item.key, [order]);
    }
  }
  return [...mentions.values()].map(merged);
}

/** An order's own file says most about it, and a table row least. */
function rankOf(file: string): number {
  return TABLES.test(file) ? 2 : LIST.test(file) ? 1 : 0;
}

async function ordersIn(path: string, options?: ItemOptions): Promise<{ items: TrackerItem[]; faults: string[] }> {
  const { parseWorkOrderFile, parseWorkOrderList, parseWorkOrderTables } = await import("../lazy/trackers.ts");
  const [name, text] = [basename(path), readDocument(path)];
  if (LIST.test(name)) return parseWorkOrderList(text, options);
  if (TABLES.test(name)) return parseWorkOrderTables(text, options);
  const order = parseWorkOrderFile(name, text, options);
  return { items: order ? [order] : [], faults: [] };
}

/** People update one file and forget the others, so the furthest state wins: finished, then blocked, then open. */
function merged(mentions: [PlacedItem, ...PlacedItem[]]): PlacedItem {
  if (mentions.length === 1) return mentions[0];
  const lead =
    mentions.find(({ state }) => state === "finished") ??
    mentions.find(({ state }) => state === "blocked") ??
    mentions.find(({ status }) => status) ??
    mentions[0];
  const first = <T>(pick: (order: PlacedItem) => T | null | undefined): T | null =>
    [lead, ...mentions].map(pick).find(Boolean) ?? null;
  const all = (pick: (order: PlacedItem) => string[]): string[] => [...new Set(mentions.flatMap(pick))];
  return {
    ...lead,
    title: first(({ title }) => title) ?? "",
    priority: first(({ priority }) => priority),
    labels: all(({ labels }) => labels),
    dependencies: all(({ dependencies }) => dependencies),
    externalWaits: all(({ externalWaits }) => externalWaits),
    brief: lead.brief === undefined ? undefined : all(({ brief = "" }) => [brief]).join("\n"),
    account: {
      reason: first(({ account }) => account?.reason),
      ask: first(({ account }) => account?.ask),
      summary: first(({ account }) => account?.summary),
    },
  };
}
