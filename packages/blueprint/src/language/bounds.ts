import { type Quantity, quantitiesIn } from "./quantities.ts";

const AT_MOST =
  /(?:at most|within|(?:deleted|purged|erased|removed|expires?) after|up to|(?:capped|cuts? off) at|at least (?:once )?every|max(?:imum)?(?: of| is)?|limit(?:ed)?(?: of| to| is)?|budget(?: of| is)?|[<≤]=?):? ?$/i;
const AT_LEAST =
  /(?:at least|(?:kept|retained) for|(?:at most|more than) (?:once )?every|min(?:imum)?(?: of)?|[>≥]=?):? ?$/i;
const BELOW = /\b(?:under|below|(?:less|fewer|smaller|shorter|faster|lower) than) $/i;
const ABOVE = /\b(?:exceeds?|over|above|beyond|(?:more|\w{2,10}er) than) $/i;
const OR_SO = /^ or (?:(less|fewer|smaller|lower|under)|more|higher|larger|faster|older|over)\b/i;
/** Either turns a comparison round: "never over 2 MB", "files over 2 MB are refused". */
const DENIED = /\b(?:no|not|never|cannot|reject|refuse)s?\b(?:(?! and )[^,;:])*$/i;
const REFUSED = /^[^.,;:]{0,40}\b(?:is|are|be) (?:always )?(?:rejected|refused|forbidden|prohibited|never|not)\b/i;
/** "Tables under 1,000 rows are cached" says which tables, and sets no limit. */
const PREDICATE = /^ (?:is|are|must|may|can|requires?|needs?|gets?|go(?:es)?)\b/i;

export interface Bound extends Quantity {
  isCeiling: boolean;
  /** It is told by what is ruled out. */
  isRefusal: boolean;
}

/** The quantities that a text gives as a most or a least. A non-goal `excludes` what it says. */
export function boundsIn(text: string, excludes = false): Bound[] {
  return quantitiesIn(text).flatMap((quantity) => {
    const isRefusal = excludes || DENIED.test(quantity.lead) || REFUSED.test(quantity.trail);
    const isCeiling = isRefusal ? refusedSideOf(quantity, excludes) : demandedSideOf(quantity);
    return isCeiling === null ? [] : { ...quantity, isCeiling, isRefusal };
  });
}

export function isPast(bound: Bound, { size }: Quantity): boolean {
  return bound.isCeiling ? size > bound.size : size < bound.size;
}

/** True for a most, false for a least. */
export function demandedSideOf({ lead, trail }: Quantity): boolean | null {
  if (AT_MOST.test(lead) || AT_LEAST.test(lead)) return AT_MOST.test(lead);
  const [orSo, less] = OR_SO.exec(trail) ?? [];
  if (orSo) return less !== undefined;
  if (PREDICATE.test(trail)) return null;
  return BELOW.test(lead) || (/\babove $/i.test(lead) ? false : null);
}

function refusedSideOf(quantity: Quantity, excludes: boolean): boolean | null {
  // "Never over 500 dollars without approval" demands the approval.
  if (/\b(?:without|unless)\b/i.test(quantity.trail)) return null;
  if (/\bmore than (?:once )?every $/i.test(quantity.lead)) return false;
  if (ABOVE.test(quantity.lead)) return true;
  if (BELOW.test(quantity.lead) || /\bwithin $/i.test(quantity.lead)) return false;
  const side = demandedSideOf(quantity);
  return side !== null && (excludes || OR_SO.test(quantity.trail)) ? !side : side;
}
