import { priorityOf } from "../classify/priority.ts";
import { fold } from "../classify/terms.ts";

/** 1 to 5 from a priority field: a word such as `high`, `P0` to `P4`, or a number from 1. */
export function statedPriority(text: string): number | null {
  if (/^[0-5]$/.test(text)) return Math.max(1, Number(text));
  return priorityOf([], fold(`priority: ${text}`));
}
