import type { RankedBlocker } from "@blocker/schema";

/** Draws each blocker after its number, with the numbers aligned. */
export function numbered(
  blockers: readonly RankedBlocker[],
  draw: (blocker: RankedBlocker, number: string) => string,
  first = 1,
): string[] {
  const width = Math.max(2, String(first + blockers.length - 1).length);
  return blockers.map((blocker, index) => draw(blocker, `${String(first + index).padStart(width)}.`));
}
