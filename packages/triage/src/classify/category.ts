import { type Category, UNKNOWN_CATEGORY } from "@blocker/schema";
import { CUES } from "./cues.ts";
import type { Terms } from "./terms.ts";

/** Folded text, and how much a cue in it counts. */
export type Evidence = [folded: string, weight: number];

const SURE = 3;
/** A likely cue in the title, or anything stronger. */
const ENOUGH = 2;

/** A decision that is about one of these belongs to it. */
const KINDS_OF_DECISION: Category[] = ["Policy/legal decision needed", "Architecture/product decision needed"];

export function categoryOf(evidence: Evidence[]): Category {
  const ranked = CUES.map(([category, sure, likely]) => {
    let score = 0;
    for (const [folded, weight] of evidence) score += weight * (SURE * hits(sure, folded) + hits(likely, folded));
    return { category, score };
  })
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score);
  const best = ranked[0]?.category ?? UNKNOWN_CATEGORY;
  const kind = ranked.find(({ category, score }) => score >= SURE && KINDS_OF_DECISION.includes(category));
  return best === "User decision needed" ? (kind?.category ?? best) : best;
}

/** Further cues add less than the first, so that a long text does not outvote a title. */
function hits(cues: Terms, folded: string): number {
  return Math.sqrt(new Set(cues.found(folded)).size);
}
