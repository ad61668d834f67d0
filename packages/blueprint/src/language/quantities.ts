import { stemOf } from "../vocabulary/lexicon.ts";
import { isGrammar } from "./split.ts";

export interface Quantity {
  dimension: string;
  size: number;
  /** The words just before it, and those just after. */
  lead: string;
  trail: string;
}

const DAY = 86_400;
/** Each unit's dimension and size. Any other word, as in "50 recipes", is a dimension of its own. */
const UNITS: [RegExp, string, number][] = [
  [/^(?:ki?b|kilobytes?)$/, "bytes", 1e3],
  [/^(?:mi?b|megabytes?)$/, "bytes", 1e6],
  [/^(?:gi?b|gigabytes?)$/, "bytes", 1e9],
  [/^m(?:s$|illisec)/, "time", 0.001],
  [/^s(?:ecs?|econds?)?$/, "time", 1],
  [/^min(?:ute)?s?$/, "time", 60],
  [/^h(?:ours?)?$/, "time", 3600],
  [/^days?$/, "time", DAY],
  [/^weeks?$/, "time", 7 * DAY],
  [/^months?$/, "time", 30 * DAY],
  [/^years?$/, "time", 365 * DAY],
  [/^g(?:rams?)?$/, "mass", 1],
  [/^(?:kg|kilograms?)$/, "mass", 1e3],
  [/^(?:%|percent)$/, "share", 1],
];
const SMALL =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
/** "One" and "zero" are mostly no amounts. */
const SPELLED = new RegExp(
  `\\b(?:(${TENS.join("|")})(?:[ -](${SMALL.slice(1, 10).join("|")}))?|(${SMALL.slice(2).join("|")}))\\b`,
  "gi",
);
const SINGLE_PERIOD =
  /(?:\bone|(?<=\b(?:for|than|over|within|after|to|least|most) )an?|(?<=\bevery))[ -](?=(?:second|minute|hour|day|week|month|year)\b)/gi;
const QUANTITY = /(?<![\w.,:])(\d[\d,]{0,12}(?:\.\d{1,6})?)(?:[ -]?([a-z]{1,20}|%)(?![a-z])|:1\b)/gi;
const CONTEXT = 70;

export function isNumber(word: string): boolean {
  return /^\d/.test(word) || withDigits(word) !== word;
}

export function isUnit(word: string): boolean {
  return UNITS.some(([unit]) => unit.test(word));
}

/** The sizes, times, shares, ratios and counts in a text, in digits or in words. */
export function quantitiesIn(written: string): Quantity[] {
  const text = withDigits(written).replace(SINGLE_PERIOD, " 1 ").replaceAll("  ", " ");
  if (text.search(QUANTITY) < 0) return [];
  return [...text.toLowerCase().matchAll(QUANTITY)].flatMap(({ 0: all, 1: digits = "", 2: unit = "ratio", index }) => {
    const [, dimension = stemOf(unit), size = 1] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
    const lead = text.slice(Math.max(0, index - CONTEXT), index);
    const trail = text.slice(index + all.length, index + all.length + CONTEXT);
    return isGrammar(dimension) ? [] : { dimension, size: Number(digits.replaceAll(",", "")) * size, lead, trail };
  });
}

function withDigits(text: string): string {
  return text.replace(SPELLED, (_, tens?: string, ones = "zero", small = ones) =>
    String((tens ? 20 + 10 * TENS.indexOf(tens.toLowerCase()) : 0) + SMALL.indexOf(small.toLowerCase())),
  );
}
