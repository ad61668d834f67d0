import { plural } from "@blocker/schema";

/** `12,345`. */
export function figure(count: number): string {
  return count.toLocaleString("en");
}

/** `12,345 blockers`. */
export function counted(count: number, noun: string): string {
  return plural(count, noun).replace(String(count), figure(count));
}
