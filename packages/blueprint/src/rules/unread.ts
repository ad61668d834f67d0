import { isNegative } from "../language/clauses.ts";
import type { Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Statement } from "../types.ts";
import { bestHit, countIn, type Rule } from "./rule.ts";
import { subjectTerms } from "./subject.ts";

/** No test catches every way to break a binding statement, so work on its subject is at least not called aligned. */
export function subjectRule(source: Statement, stated: Token[]): Rule {
  // Using a chosen technology, or doing away with an unwanted thing, is no cause for doubt.
  const terms = [
    ...subjectTerms([{ text: "", tokens: stated.filter((token) => !token.product || isNegative(token)) }]),
  ];
  const unwanted = new Set(stated.filter((token) => source.excludes || isNegative(token)).map(({ term }) => term));
  const needed = source.kind === "hard" || source.kind === "non-goal" ? 1 : 2;
  return {
    source,
    weight: "doubt",
    test: (work) => {
      if (countIn(work, terms) < needed) return null;
      return bestHit(work, ({ tokens }) => {
        const token = tokens.find((one) => terms.includes(one.term) && !(isNegative(one) && unwanted.has(one.term)));
        return token ? { token, isSure: false } : null;
      });
    },
  };
}

/** A rule may be told wholly in the goals' words, as in "nobody approves their own claim". Work that has most of them is in doubt. */
export function echoRules(source: Statement, sentences: Sentence[]): Rule[] {
  if (source.kind !== "hard" && source.kind !== "non-goal") return [];
  const subjects = sentences.map((sentence) => [...subjectTerms([sentence])]).filter((terms) => terms.length > 1);
  return subjects.map((terms) => ({
    source,
    weight: "doubt",
    test: (work) => {
      if (countIn(work, terms) * 3 < terms.length * 2) return null;
      return bestHit(work, ({ tokens }) => {
        const token = tokens.find(({ term, stance }) => stance === "adds" && terms.includes(term));
        return token ? { token, isSure: false } : null;
      });
    },
  }));
}
