import { type ItemOptions, saysBlocked, type TrackerItem } from "./item.ts";
import { outlineOf } from "./passages.ts";
import { fieldsOf, isPlaceholder, workOrderOf } from "./work-order.ts";

/** The rows of a WO-INDEX.md, where one order may have several, and a message for each table that cannot be read. */
export function parseWorkOrderTables(text: string, options?: ItemOptions): { items: TrackerItem[]; faults: string[] } {
  const items: TrackerItem[] = [];
  const faults: string[] = [];
  for (const { heading, rows } of outlineOf(text).tables) {
    const columns = rows[0]?.cells ?? [];
    const hasIds = "id" in fieldsOf(columns.map((column) => [column, column]));
    const status = saysBlocked(heading)
      ? "BLOCKED"
      : /^\W*(?:completed|done|archived)\b/i.test(heading)
        ? "COMPLETED"
        : "";
    const priority = /(\w{1,10}) priority/i.exec(heading)?.[1];
    for (const { line, cells } of rows.slice(1)) {
      if (hasIds) {
        const fields = fieldsOf(columns.map((column, index) => [column, cells[index] || undefined]));
        const order = workOrderOf(
          { ...fields, status: fields.status ?? status, priority: fields.priority ?? priority },
          line,
          options,
        );
        if (!isPlaceholder(order.id)) items.push(order);
      } else if (status === "BLOCKED" && !cells.every(isPlaceholder)) {
        faults.push(`Line ${line}: the table of blocked work orders has no "WO ID" column.`);
        break;
      }
    }
  }
  return { items, faults };
}
