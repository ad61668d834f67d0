import { type Category, UNKNOWN_CATEGORY } from "@blocker/schema";
import { CUES } from "./cues.ts";
import type { Terms } from "./terms.ts";

/** Folded text, and how much a cue in it counts. */
export type Evidence = [folded: string, weight: number];

const SURE = 3;
/** One sure cue anywhere, or several likely ones. */
const ENOUGH = 3;

export function categoryOf(evidence: Evidence[]): Category {
  let best = { category: UNKNOWN_CATEGORY, score: ENOUGH - 0.5 };
  for (const [category, sure, likely] of CUES) {
    let score = 0;
    for (const [folded, weight] of evidence) score += weight * (SURE * hits(sure, folded) + hits(likely, folded));
    if (score > best.score) best = { category, score };
  }
  return best.category;
}

/** Further cues add less than the first, so that a long text does not outvote a title. */
function hits(cues: Terms, folded: string): number {
  return Math.sqrt(new Set(cues.found(folded)).size);
}
