import { oneLine, redactSecrets, truncate } from "@blocker/schema";

const LONGEST_PART = 600;

export type Part = string | null | undefined | false;

/** The parts that are there, each safe to copy and ended as a sentence. */
export function sentences(parts: readonly Part[]): string {
  return parts
    .map((part) => clipped(part || ""))
    .filter(Boolean)
    .map((part) => (/[.!?…]$/.test(part) ? part : `${part}.`))
    .join(" ");
}

export function clipped(text: string, limit: number = LONGEST_PART): string {
  return truncate(oneLine(redactSecrets(text)), limit);
}
