import { isNumber, isUnit, type Quantity, quantitiesIn } from "../language/quantities.ts";
import type { Sentence } from "../language/stance.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { bestHit, countIn, type Rule } from "./rule.ts";

const AT_MOST =
  /(?:at most|within|(?:deleted|purged|erased|removed|expires?) after|up to|(?:capped|cuts? off) at|at least (?:once )?every|max(?:imum)?(?: of| is)?|limit(?:ed)?(?: of| to| is)?|budget(?: of| is)?|[<≤]=?):? ?$/i;
const AT_LEAST =
  /(?:at least|(?:kept|retained) for|(?:at most|more than) (?:once )?every|min(?:imum)?(?: of)?|[>≥]=?):? ?$/i;
const BELOW = /\b(?:under|below|(?:less|fewer|smaller|shorter|faster|lower) than) $/i;
const ABOVE = /\b(?:exceeds?|over|above|beyond|(?:more|\w{2,10}er) than) $/i;
const OR_SO = /^ or (?:(less|fewer|smaller|lower|under)|more|higher|larger|faster|older|over)\b/i;
/** Either turns a comparison round: "never over 2 MB", "files over 2 MB are refused". */
const DENIED = /\b(?:no|not|never|cannot|reject|refuse)s?\b[^;:]*$/i;
const REFUSED = /^[^.,;:]{0,40}\b(?:is|are|be) (?:always )?(?:rejected|refused|forbidden|prohibited|never|not)\b/i;
const DAY = 86_400;

export interface Bound extends Quantity {
  isCeiling: boolean;
  /** It is told by what is ruled out. */
  isRefusal: boolean;
}

/** Rules against going past the sizes, times, shares and counts that a sentence sets. */
export function limitsIn({ text, tokens }: Sentence, source: Statement, weight: Weight): Rule[] {
  const subject = tokens
    .filter(({ term, word }) => term && !isNumber(word) && !isUnit(word) && !/^(?:exceeds?|least)$/.test(word))
    .map(({ term }) => term);
  const topic = subject.find((term) => !lexicon().common.has(term)) ?? "";
  const isInterval = /\binterval\b|\bevery (?:\d|second|minute|hour|day|\w+ (?:second|minute|hour|day)s)/i.test(text);
  return boundsIn(text, source.excludes).map((limit): Rule => {
    const isPast = (quantity: Quantity): boolean => !isWithin(limit, quantity);
    // "After 2 years" is a term of keeping, but "after 2 seconds" and "every day" are mostly not what is limited.
    const isTerm =
      (limit.dimension === "time" && limit.size >= DAY) || /\bafter\b|\w\wed (?:\S+ ){0,3}within $/i.test(limit.lead);
    const notAmounts = new RegExp(`\\b(?:from|by${isInterval ? "" : "|every"}${isTerm ? "" : "|after"}) $`, "i");
    const comparable = (sentence: string): Quantity[] =>
      quantitiesIn(sentence).filter(({ dimension, lead }) => dimension === limit.dimension && !notAmounts.test(lead));
    const needed = limit.dimension === "time" && !isInterval ? Math.min(2, subject.length) : 1;
    const test: Rule["test"] = (work) => {
      if (countIn(work.terms, subject) === 0) return null;
      if (work.sentences.some(({ text }) => comparable(text).some((quantity) => !isPast(quantity)))) return null;
      const first = work.title[0]?.word ?? "";
      const isRepair =
        (limit.isCeiling && /^(?:reduce|shrink|cut|speed|optimi[sz]e)/.test(first)) ||
        (work.isGuarding && !subject.includes(work.title[0]?.term ?? ""));
      return bestHit(work, (sentence) => {
        if (!comparable(sentence.text).some(isPast)) return null;
        const near = new Set(
          [...sentence.tokens, ...work.title]
            .filter(({ term, stance }) => stance !== "mentions" && subject.includes(term))
            .map(({ term }) => term),
        );
        return {
          token: null,
          isSure: !isRepair && near.size + Number(near.has(topic)) >= needed,
          strength: isRepair ? 0 : 1,
        };
      });
    };
    return { source, weight, isDecisive: true, test };
  });
}

export function isWithin(bound: Bound, { dimension, size }: Quantity): boolean {
  return dimension === bound.dimension && (bound.isCeiling ? size <= bound.size : size >= bound.size);
}

/** The quantities that a text gives as a most or a least. A non-goal `excludes` what it says. */
export function boundsIn(text: string, excludes = false): Bound[] {
  return quantitiesIn(text).flatMap((quantity) => {
    const { lead, trail } = quantity;
    const isRefusal = DENIED.test(lead) || REFUSED.test(trail) || excludes;
    const isCeiling = directionOf(quantity, isRefusal);
    return isCeiling === null ? [] : { ...quantity, isCeiling, isRefusal };
  });
}

/** True for a most, false for a least. "Files over 2 MB are streamed" sets neither. */
function directionOf({ lead, trail }: Quantity, isRefusal: boolean): boolean | null {
  if (AT_MOST.test(lead) || AT_LEAST.test(lead)) return AT_MOST.test(lead);
  const [orSo, less] = OR_SO.exec(trail) ?? [];
  if (orSo && !isRefusal) return less !== undefined;
  if (BELOW.test(lead)) return !isRefusal;
  return ABOVE.test(lead) && (isRefusal || /above $/i.test(lead)) ? isRefusal : null;
}
