import { isNegative } from "../language/clauses.ts";
import { says, type Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import type { Shape } from "./ban-shapes.ts";
import { isInnocent } from "./bans.ts";
import { QUALIFIERS } from "./phrase.ts";
import { isEnough, RARITY, rarityOf, sumOf } from "./rarity.ts";
import { bestHit, countIn, type Rule, type Setting } from "./rule.ts";

/** Terms, each with its rarity. */
type Weighed = Map<string, number>;

/** An everyday word and one of the project's own. */
const CORROBORATED = RARITY.everyday + RARITY.ours;

/**
 * Work seldom repeats a non-goal's phrase, so all the words of what a statement rules out are weighed together.
 * One of them is enough in a title that the goals do not explain: a rare one, or an everyday one on the project's subject.
 */
export function overlapRules(shapes: Shape[], source: Statement, weight: Weight, setting: Setting): Rule[] {
  const weighed = (tokens: Token[]): Weighed => new Map(tokens.map(({ term }) => [term, rarityOf(term, setting)]));
  const unwanted = shapes.filter(({ protects }) => !protects);
  const stated = unwanted.flatMap(({ verb, object, places }) => [verb, object, ...places].flat(2));
  const words = weighed(stated);
  const distinctive = [...words].filter(([, rarity]) => rarity >= RARITY.everyday).map(([term]) => term);
  if (distinctive.length === 0) return [];
  const deeds = unwanted.flatMap(({ verb }) => verb.flat()).filter(({ term }) => words.get(term) === RARITY.rare);
  // In "third-party analytics or tracking", the tracking is a third party's too.
  const things = unwanted.flatMap(({ verb, object }) => {
    const qualifiers = object[0]?.filter(({ term }) => QUALIFIERS.includes(term)) ?? [];
    return object.map((phrase) => weighed([...(verb[0] ?? []), ...qualifiers, ...phrase]));
  });
  const activities = new Set(stated.filter(({ word }) => word.endsWith("ing")).map(({ term }) => term));
  const isDistinctive = (token: Token): boolean => distinctive.some((term) => says(token, term));
  const test: Rule["test"] = (work) => {
    if (countIn(work, distinctive) === 0 || !things.some((thing) => isNamed(thing, work.terms))) return null;
    // Work that is named for getting rid of a thing describes that thing too.
    if (work.title.some((token) => isNegative(token) && isDistinctive(token))) return null;
    const aims = work.title.filter(({ term }) => setting.aims.has(term) && !words.has(term)).length;
    return bestHit(work, ({ tokens, part }) => {
      const token = tokens.find((one) => one.stance === "adds" && isDistinctive(one) && !isInnocent(one, tokens));
      if (!token) return null;
      const wanted = new Set(
        [...tokens, ...work.title]
          .filter(({ stance }) => stance === "adds")
          .flatMap(({ term, implies }) => [term, ...implies]),
      );
      if (!things.some((thing) => isNamed(thing, wanted))) return null;
      const said = saidOf(words, wanted);
      if (said.length > 1 && sumOf(said) >= CORROBORATED) return { token, isSure: true };
      if (part !== "title" || (aims > 1 && !deeds.some(({ term }) => term === token.term))) return null;
      const isOnSubject = aims > 0 && !(activities.has(token.term) && isNoun(token, tokens));
      return said.includes(RARITY.rare) || isOnSubject ? { token, isSure: true } : null;
    });
  };
  return [{ source, weight, test }];
}

function saidOf(weighed: Weighed, terms: ReadonlySet<string>): number[] {
  const said: number[] = [];
  for (const [term, rarity] of weighed) if (terms.has(term)) said.push(rarity);
  return said;
}

function isNamed(thing: Weighed, terms: ReadonlySet<string>): boolean {
  if (QUALIFIERS.some((term) => thing.has(term) && !terms.has(term))) return false;
  const said = saidOf(thing, terms);
  return said.some((rarity) => rarity >= RARITY.everyday) && isEnough(said, [...thing.values()]);
}

/** "The publish date" does no publishing. */
function isNoun(token: Token, tokens: Token[]): boolean {
  return /^(?:an?|the|new|each|every|its|their)$/.test(tokens[tokens.indexOf(token) - 1]?.word ?? "");
}
