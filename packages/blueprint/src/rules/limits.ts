import type { Sentence } from "../language/stance.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { bestHit, countIn, type Rule } from "./rule.ts";

/** Each unit's dimension and size. Any other plural, as in "50 recipes", is a dimension of its own. */
const UNITS: [RegExp, string, number][] = [
  [/^ki?b$/, "bytes", 1e3],
  [/^mi?b$/, "bytes", 1e6],
  [/^gi?b$/, "bytes", 1e9],
  [/^m(?:s$|illisec)/, "time", 0.001],
  [/^s(?:ecs?|econds?)?$/, "time", 1],
  [/^min(?:ute)?s?$/, "time", 60],
  [/^hours?$/, "time", 3600],
  [/^days?$/, "time", 86_400],
  [/^weeks?$/, "time", 7 * 86_400],
  [/^months?$/, "time", 30 * 86_400],
  [/^years?$/, "time", 365 * 86_400],
  [/^%/, "share", 1],
];
const QUANTITY =
  /(?<![\w.,])(\d[\d,]{0,12}(?:\.\d{1,6})?)[ -]?([kmg]i?b|ms|milliseconds?|s|secs?|seconds?|min(?:ute)?s?|hours?|days?|weeks?|months?|years?|%|people|[a-z]{3,20}s)(?![a-z])/gi;
const NUMBERS: Record<string, number> = {
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  twelve: 12,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  sixty: 60,
  ninety: 90,
};
const SPELLED = new RegExp(
  `\\b(?:${Object.keys(NUMBERS).join("|")})(?=[ -](?:second|minute|hour|day|week|month|year))`,
  "gi",
);
const AT_MOST =
  /(?:under|below|(?:less|fewer|smaller|shorter|faster) than|at most|within|(?:deleted|purged|erased|removed|expires?) after|up to|capped at|at least (?:once )?every|max(?:imum)?(?: of| is)?|limit(?:ed)?(?: of| to| is)?|budget(?: of| is)?|[<≤]=?|(?:no|not|never)\b.{0,50}(?:exceeds?|(?:more|longer|larger|bigger|slower) than|over|above|beyond)):? ?$/i;
const AT_LEAST =
  /(?:at least|(?:kept|retained) for|(?:at most|more than) (?:once )?every|min(?:imum)?(?: of)?|above|[>≥]=?|(?:no|not|never)\b.{0,50}(?:below|(?:less|fewer) than|under)):? ?$/i;

interface Quantity {
  dimension: string;
  size: number;
  /** The words just before it. */
  lead: string;
}

/** Rules against going past the sizes, times, shares and counts that a sentence sets. */
export function limitsIn({ text, tokens }: Sentence, source: Statement, weight: Weight): Rule[] {
  const subject = tokens
    .filter(({ term, word }) => term && !/^\d/.test(word) && !UNITS.some(([unit]) => unit.test(word)))
    .map(({ term }) => term);
  const topic = subject.find((term) => !lexicon().common.has(term)) ?? "";
  const isInterval = /\binterval\b|\bevery (?:\d|second|minute|hour|day)/i.test(text);
  return boundsIn(text).flatMap((limit): Rule[] => {
    const [isMost, isLeast] = [AT_MOST.test(limit.lead), AT_LEAST.test(limit.lead)];
    const isCeiling = isMost && !(isLeast && /(?:below|(?:less|fewer) than|under) $/i.test(limit.lead));
    const isPast = ({ size }: Quantity): boolean => (isCeiling ? size > limit.size : size < limit.size);
    // "After 2 years" is a term of keeping, but "after 2 seconds" and "every day" are mostly not what is limited.
    const isLong = limit.dimension === "time" && limit.size >= 86_400;
    const notAmounts = new RegExp(`\\b(?:from|by${isInterval ? "" : "|every"}${isLong ? "" : "|after"}) $`, "i");
    const test: Rule["test"] = (work) => {
      if (countIn(work.terms, subject) === 0) return null;
      const comparable = (sentence: string): Quantity[] =>
        quantitiesIn(sentence).filter(({ dimension, lead }) => dimension === limit.dimension && !notAmounts.test(lead));
      if (work.sentences.some(({ text }) => comparable(text).some((quantity) => !isPast(quantity)))) return null;
      return bestHit(work, (sentence) => {
        if (!comparable(sentence.text).some(isPast)) return null;
        const near = new Set(
          [...sentence.tokens, ...work.title]
            .filter(({ term, stance }) => stance !== "mentions" && subject.includes(term))
            .map(({ term }) => term),
        );
        const isRepair = isCeiling && /^(?:reduce|shrink|cut|speed|optimi[sz]e|fix)/.test(work.title[0]?.word ?? "");
        return {
          token: null,
          isSure:
            !isRepair &&
            near.size + Number(near.has(topic)) >=
              (limit.dimension === "time" && !isInterval ? Math.min(2, subject.length) : 1),
        };
      });
    };
    return [{ source, weight, isDecisive: true, test }];
  });
}

export function setsLimit(text: string): boolean {
  return boundsIn(text).some(({ lead }) => /\b(?:no|not|never)\b/i.test(lead));
}

/** The quantities that a text gives as a most or a least. */
export function boundsIn(text: string): Quantity[] {
  return quantitiesIn(text).filter(({ lead }) => AT_MOST.test(lead) || AT_LEAST.test(lead));
}

function quantitiesIn(written: string): Quantity[] {
  const text = written
    .replace(/\bevery (?=second|minute|hour|day)/i, "$&1 ")
    .replace(SPELLED, (word) => String(NUMBERS[word.toLowerCase()]));
  if (text.search(QUANTITY) < 0) return [];
  return [...text.matchAll(QUANTITY)].map(({ 1: digits = "", 2: unit = "", index }) => {
    const [, dimension = unit.toLowerCase(), size = 1] =
      UNITS.find(([pattern]) => pattern.test(unit.toLowerCase())) ?? [];
    return {
      dimension,
      size: Number(digits.replaceAll(",", "")) * size,
      lead: text.slice(Math.max(0, index - 70), index),
    };
  });
}
