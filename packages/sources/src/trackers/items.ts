import type { Finding, SettledEntry, SourceKind } from "@blocker/schema";
import type { PlacedItem, TrackerItem } from "@blocker/triage";
import { makeRoom, type Root } from "../root.ts";

type TrackerKind = Exclude<SourceKind, "note">;

const NOUNS: Record<TrackerKind, string> = {
  beads: "Beads item",
  "backlog-md": "Backlog.md task",
  "work-order": "Work order",
};

/** The key comes first: on Node 20, a spread that gains a key makes a hidden class for each object. */
export function placed(item: TrackerItem, file: string): PlacedItem {
  return { file, ...item };
}

export function settledEntry(
  kind: TrackerKind,
  { file, line, id, key, status }: Pick<PlacedItem, "file" | "line" | "id" | "key" | "status">,
): SettledEntry {
  return { kind, file, line, id, key, proof: `${NOUNS[kind]} ${id} is ${status || "not marked blocked"}` };
}

/** Adds a finding for each blocked item, and a settled entry for each other one that `isSettled`. */
export async function addItems(
  root: Root,
  kind: TrackerKind,
  items: PlacedItem[],
  isSettled: (item: PlacedItem) => boolean = () => true,
): Promise<void> {
  for (const item of items) {
    if (item.state !== "blocked" && isSettled(item)) root.reading.settled.push(settledEntry(kind, item));
  }
  const blocked = items.filter(({ state }) => state === "blocked").length;
  if (blocked === 0 || !makeRoom(root, blocked)) return;
  const find = async (): Promise<Finding[]> => (await import("../lazy/findings.ts")).trackerFindings(kind, items);
  for (const finding of await (root.memo.of?.(kind, items, find) ?? find())) root.reading.findings.push(finding);
}
