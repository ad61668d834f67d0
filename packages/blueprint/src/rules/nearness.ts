import { isNegative } from "../language/clauses.ts";
import type { Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Statement } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { bestHit, countIn, type Rule, type Setting } from "./rule.ts";
import { subjectTerms } from "./subject.ts";

/**
 * No test catches every way to break a binding statement, so work on its subject is at least in doubt: work with a word
 * that the statement has and the goals lack, or with two thirds of a sentence, since a rule may be told in the goals' words.
 */
export function nearnessRules(source: Statement, sentences: Sentence[], { aims }: Setting): Rule[] {
  const isRule = source.kind === "hard" || source.kind === "non-goal";
  // Work that follows a decision has its words, so only one that also forbids something casts doubt.
  const echoes = sentences
    .filter(({ tokens }) => isRule || tokens.some(isNegative))
    .map(({ tokens }) => [...subjectTerms(tokens)])
    .filter((terms) => terms.length > 1)
    .map((terms) => doubtOn(source, terms, Math.ceil((terms.length * 2) / 3)));
  if (!isRule) return echoes;
  // Work on endpoints is no cause for doubt when the API is a goal, nor is using a chosen technology.
  const isOurs = ({ term, implies, product, stance }: Token): boolean =>
    [term, ...implies].some((one) => aims.has(one)) || (product !== null && stance === "adds" && !source.excludes);
  const particular = sentences.flatMap(({ tokens }) => tokens).filter((token) => !isOurs(token));
  return [doubtOn(source, [...subjectTerms(particular)], 1), ...echoes];
}

function doubtOn(source: Statement, terms: string[], needed: number): Rule {
  const isTouched = ({ term, stance }: Token): boolean =>
    (stance === "adds" || stance === "removes") && terms.includes(term);
  return {
    source,
    weight: "doubt",
    test: (work) =>
      countIn(work.terms, terms) < needed
        ? null
        : bestHit(work, ({ tokens, part }) => {
            const token = tokens.find(
              (one) => isTouched(one) && (needed > 1 || part === "title" || !lexicon().everyday.has(one.term)),
            );
            return token ? { token, isSure: true } : null;
          }),
  };
}
