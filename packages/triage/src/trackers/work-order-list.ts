import { parseYaml, readRecordList } from "@blocker/markdown";
import { BlockerError, isRecord } from "@blocker/schema";
import type { ItemOptions, TrackerItem } from "./item.ts";
import { fieldsOf, workOrderOf } from "./work-order.ts";

/** The orders of an INDEX.yaml, and a message for each entry that is not one. */
export function parseWorkOrderList(text: string, options?: ItemOptions): { items: TrackerItem[]; faults: string[] } {
  const items: TrackerItem[] = [];
  const faults: string[] = [];
  for (const [index, entry] of (readRecordList(text) ?? entriesOf(parseYaml(text))).entries()) {
    if (entry === null) continue;
    const order = isRecord(entry) ? workOrderOf(fieldsOf(Object.entries(entry)), null, options) : null;
    if (order?.id) items.push(order);
    else faults.push(`Entry ${index + 1} has no \`id\`.`);
  }
  return { items, faults };
}

/** A bare list, or the lists of records under any keys. */
function entriesOf(document: unknown): unknown[] {
  if (Array.isArray(document)) return document;
  const values = isRecord(document) ? Object.values(document) : [document];
  const isKeyedById = values.some((value) => isRecord(value) && "status" in value);
  const lists = values.filter((value) => Array.isArray(value));
  if (lists.length > 0 || (values.includes(null) && !isKeyedById))
    return lists.filter((list) => list.some(isRecord)).flat();
  throw new BlockerError("invalid_file", "Expected a list of work orders, bare or under a key such as `work_orders`.");
}
