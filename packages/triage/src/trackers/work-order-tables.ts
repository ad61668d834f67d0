import { type ItemOptions, saysBlocked, type TrackerItem } from "./item.ts";
import { outlineOf } from "./passages.ts";
import { fieldsOf, isPlaceholder, workOrderOf } from "./work-order.ts";

/** The rows of a WO-INDEX.md, where one order may have several, and a message for each table that cannot be read. */
export function parseWorkOrderTables(text: string, options?: ItemOptions): { items: TrackerItem[]; faults: string[] } {
  const items: TrackerItem[] = [];
  const faults = unevenHeaders(text);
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

/** Markdown sees no table where a column was added to the header and not to the dashes below it. */
function unevenHeaders(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  const cellCount = (row: string): number => row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/).length;
  return lines.flatMap((header, index) => {
    const rule = lines[index + 1] ?? "";
    const isRule = rule.includes("|") && rule.includes("-") && !/[^\s|:-]/.test(rule);
    if (!isRule || !/\bID\b/i.test(header) || cellCount(header) === cellCount(rule)) return [];
    return `Line ${index + 1}: the table has ${cellCount(header)} headings, but ${cellCount(rule)} cells of dashes below them.`;
  });
}
