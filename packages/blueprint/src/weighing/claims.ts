import { type Token, termsOf } from "../language/tokens.ts";
import { AUXILIARIES, FORBIDDING, PREPOSITIONS } from "../vocabulary/words.ts";
import { type Marked, marksOf } from "./polarity.ts";

/** What one clause of a statement lays down, as terms. */
export interface Claim {
  terms: string[];
  /** What its "no" or "never" is about. */
  denied: string[];
  /** The verbs among those. */
  deeds: string[];
  /** What it wants. Of a clause that denies something, that is only what is `needed`. */
  affirmed: string[];
  /** The "consent" of "never without consent". */
  needed: string[];
  /** In "heights are stored in metres", the metres are the `means` and the rest is the `topic`. */
  topic: string[];
  means: string[];
}

const BEFORE_DEED = /^(?:never|not|ever|or|,)$/;

/** `isExcluded` is for a clause that names something unwanted with no "no" of its own, as a non-goal does. */
export function claimOf(clause: Token[], isExcluded: boolean): Claim {
  const marks = marksOf(clause);
  const where = (test: (mark: Marked) => boolean): string[] => termsOf(marks.filter(test).map(({ token }) => token));
  const terms = termsOf(clause);
  const turned = where(({ isTurned, isFocus }) => isTurned && isFocus);
  const isBanned = isExcluded || clause.some(({ word }) => FORBIDDING.has(word));
  const denied = isBanned && turned.length === 0 ? terms : turned;
  const needed = where(({ isTurned, cue }) => !isTurned && cue?.word === "without");
  const isDeed = ({ term }: Token, at: number): boolean => {
    const before = clause[at - 1]?.word ?? "";
    return turned.includes(term) && (BEFORE_DEED.test(before) || AUXILIARIES.has(before));
  };
  const meansAt = clause.findIndex(({ word }, at) => at > 1 && (PREPOSITIONS.has(word) || word === "by"));
  const hasMeans = denied.length === 0 && meansAt > 0;
  return {
    terms,
    denied,
    deeds: termsOf(clause.filter(isDeed)),
    affirmed: denied.length > 0 ? needed : where(({ isTurned }) => !isTurned),
    needed,
    topic: hasMeans ? termsOf(clause.slice(0, meansAt)) : [],
    means: hasMeans ? termsOf(clause.slice(meansAt)) : [],
  };
}
