import { isNegative } from "../language/clauses.ts";
import { says, type Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import type { Shape } from "./ban-shapes.ts";
import { isInnocent } from "./bans.ts";
import { isEnough, RARITY, rarityOf, sumOf } from "./rarity.ts";
import { bestHit, type Rule, type Setting } from "./rule.ts";

/** An everyday word and one of the project's own. */
const CORROBORATED = RARITY.everyday + RARITY.ours;

/**
 * Work seldom repeats a non-goal's phrase, so all the words of what a statement rules out are weighed together.
 * One rare word is enough in a title that the goals do not explain.
 */
export function overlapRules(shapes: Shape[], source: Statement, weight: Weight, setting: Setting): Rule[] {
  const weighed = (tokens: Token[]): Map<string, number> =>
    new Map(tokens.filter(({ term }) => term).map(({ term }) => [term, rarityOf(term, setting)]));
  const isRare = (phrase: Token[]): boolean => phrase.some(({ term }) => rarityOf(term, setting) === RARITY.rare);
  const unwanted = shapes.filter(({ protects }) => !protects);
  const things = unwanted.flatMap(({ verb, object }) => [...object, ...verb.filter(isRare)].map(weighed));
  const words = weighed(unwanted.flatMap(({ verb, object, places }) => [verb, object, ...places].flat(2)));
  const distinctive = [...words].filter(([, rarity]) => rarity >= RARITY.everyday).map(([term]) => term);
  if (distinctive.length === 0) return [];
  const isVerb = (token: Token): boolean =>
    unwanted.some(({ verb }) => verb.flat().some(({ term }) => term === token.term));
  const test: Rule["test"] = (work) => {
    if (!distinctive.some((term) => work.terms.has(term))) return null;
    const isDistinctive = (token: Token): boolean => distinctive.some((term) => says(token, term));
    // Work that is named for getting rid of a thing describes that thing too.
    if (work.title.some((token) => isNegative(token) && isDistinctive(token))) return null;
    const isExplained = work.title.filter(({ term }) => setting.aims.has(term) && !words.has(term)).length > 1;
    return bestHit(work, ({ tokens, part }) => {
      const wanted = (part === "title" ? tokens : [...tokens, ...work.title]).filter(({ stance }) => stance === "adds");
      const token = tokens.find((one) => one.stance === "adds" && isDistinctive(one) && !isInnocent(one, tokens));
      if (!token) return null;
      const said = (terms: Map<string, number>): number[] =>
        [...terms].filter(([term]) => wanted.some((one) => says(one, term))).map(([, rarity]) => rarity);
      const isNamed = (thing: Map<string, number>): boolean =>
        // "Third-party analytics" leaves room for one's own.
        (!thing.has("thirdparti") || wanted.some((one) => says(one, "thirdparti"))) &&
        Math.max(...said(thing)) >= RARITY.everyday &&
        isEnough(said(thing), thing.values());
      const found = said(words);
      const isAlone = part === "title" && (!isExplained || isVerb(token)) && found.includes(RARITY.rare);
      const isCorroborated = found.length > 1 && sumOf(found) >= CORROBORATED;
      return (isAlone || isCorroborated) && things.some(isNamed) ? { token, isSure: true } : null;
    });
  };
  return [{ source, weight, test }];
}
