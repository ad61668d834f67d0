import { stemOf } from "../vocabulary/lexicon.ts";
import { isGrammar } from "./split.ts";

export interface Quantity {
  dimension: string;
  size: number;
  /** Its unit is the name of a thing. */
  isCount: boolean;
  /** The words just before it, and those just after. */
  lead: string;
  trail: string;
}

export const DAY = 86_400;
/** Each unit's dimension and size. Any other word, as in "50 recipes", is a dimension of its own. */
const UNITS: [RegExp, string, number][] = [
  [/^(?:ki?b|kilobytes?)$/, "bytes", 2 ** 10],
  [/^(?:mi?b|megabytes?)$/, "bytes", 2 ** 20],
  [/^(?:gi?b|gigabytes?)$/, "bytes", 2 ** 30],
  [/^(?:ti?b|terabytes?)$/, "bytes", 2 ** 40],
  [/^m(?:s$|illisec)/, "time", 0.001],
  [/^s(?:ecs?|econds?)?$/, "time", 1],
  [/^min(?:ute)?s?$/, "time", 60],
  [/^h(?:ours?|rs?)?$/, "time", 3600],
  [/^d(?:ays?)?$/, "time", DAY],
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
/** Dates, years, HTTP statuses and "5k" of who knows what. */
const NO_AMOUNT =
  /^(?:\d\d? (?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?)|20[23]\d .*|\d{3}0s|[45]\d\d(?:s| (?:errors?|responses?|pages?|status))|[\d.]+(?:k|st|nd|rd|th))$/;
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
    const known = UNITS.find(([pattern]) => pattern.test(unit));
    if (NO_AMOUNT.test(all) || (!known && isGrammar(unit))) return [];
    const [, dimension = stemOf(unit), size = 1] = known ?? [];
    const lead = text.slice(Math.max(0, index - CONTEXT), index);
    const trail = text.slice(index + all.length, index + all.length + CONTEXT);
    return {
      dimension:
        /^[ -]old/.test(trail) || /\b(?:children|users|aged?) (?:under|over) $/i.test(lead) ? "age" : dimension,
      size: Number(digits.replaceAll(",", "")) * size,
      isCount: !known && unit.length > 2 && unit !== "ratio",
      lead,
      trail,
    };
  });
}

function withDigits(text: string): string {
  return text.replace(SPELLED, (_, tens?: string, ones = "zero", small = ones) =>
    String((tens ? 20 + 10 * TENS.indexOf(tens.toLowerCase()) : 0) + SMALL.indexOf(small.toLowerCase())),
  );
}
