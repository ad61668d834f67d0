import { type Line, onceIfFrozen } from "@blocker/schema";
import type { Bounded, Status } from "./status-shape.ts";

const itemLine = onceIfFrozen((item: object): string => `,${JSON.stringify(item)}`);

/** The status as JSON with a line for each item of a list, so that an unchanged item stays the same line. */
export function statusJsonLines(status: Status): Line[] {
  const lines: string[] = [];
  for (const [key, value] of Object.entries(status)) {
    const start = `${lines.length === 0 ? "{" : ","}${JSON.stringify(key)}:`;
    const { total, omitted, items = [] } = (value ?? {}) as Partial<Bounded<object>>;
    const [first, ...others] = items;
    if (!first) lines.push(start + JSON.stringify(value));
    else
      lines.push(
        `${start}{"total":${total},"omitted":${omitted},"items":[`,
        JSON.stringify(first),
        ...others.map(itemLine),
        "]}",
      );
  }
  return [...lines, "}"];
}
