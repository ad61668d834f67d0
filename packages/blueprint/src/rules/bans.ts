import { clausesOf, isNegative } from "../language/clauses.ts";
import { lexicon } from "../language/lexicon.ts";
import { says, type Token } from "../language/tokens.ts";
import { BE, SPARE } from "../language/words.ts";
import type { Statement, Weight } from "../types.ts";
import type { Shape, Slot } from "./ban-shapes.ts";
import { forbiddenRule } from "./forbidden.ts";
import { findPhrase, type Phrase, phraseOf } from "./phrase.ts";
import { RARITY } from "./rarity.ts";
import { bestHit, countIn, type Hit, type Reading, type Rule, type Setting } from "./rule.ts";

const MAX_PHRASE = 8;
const MANY_SENSES = new Set([
  "review",
  "comment",
  "point",
  "feed",
  "report",
  "group",
  "post",
  "event",
  "rate",
  "level",
  "card",
]);

const isWanted = ({ stance }: Token): boolean => stance === "adds";
const isRemoved = ({ stance }: Token): boolean => stance === "removes";
const isAny = (): boolean => true;

/** A rule for each thing that a shape rules out. */
export function bansOf(stated: Shape, source: Statement, weight: Weight, setting: Setting): Rule[] {
  const shape = aboutDestination(stated);
  const paths = [shape.object, ...shape.places, shape.subject]
    .flat(2)
    .filter(({ isPath, word }) => isPath && /[/*]/.test(word));
  const isAboutFiles = shape.object
    .flat()
    .every((token) => paths.includes(token) || /^(?:files?|code|changes?|edits?|modif)/.test(token.word));
  if (paths.length > 0 && isAboutFiles && !shape.protects)
    return paths.map(({ raw }) => ({ ...forbiddenRule(raw, source, weight), isExact: false }));
  const phrases = (slot: Slot): Phrase[] => slot.map((tokens) => phraseOf(tokens.slice(-MAX_PHRASE), setting));
  const [subject, verb, places] = [phrases(shape.subject), phrases(shape.verb), shape.places.slice(0, 2).map(phrases)];
  return phrases(shape.object).flatMap((object) => {
    const standsAlone = object.decisive.length > 0;
    const tells = object.telling.length > 0;
    const isMereSetting = (slot: Phrase[]): boolean =>
      source.excludes
        ? tells && (standsAlone || object.terms.length > 1 || slot.every(({ telling }) => telling.length === 0))
        : (standsAlone || object.telling.length > 1) && slot.every(({ isCommon }) => isCommon);
    const isRare = ({ rarities }: Phrase): boolean => rarities.includes(RARITY.rare);
    const isDeed = (object.terms.length > 1 || isRare(object)) && verb.some(({ telling }) => telling.length > 0);
    const neededPlaces = places.filter(
      (slot) =>
        !isMereSetting(slot) &&
        !(
          isDeed &&
          (slot.every(({ isCommon }) => isCommon) || (verb.some(isRare) && isRare(object) && !slot.some(isRare)))
        ),
    );
    const needsVerb =
      verb.length > 0 && neededPlaces.length === 0 && !(tells && verb.every(({ isCommon }) => isCommon));
    // Work seldom names who acts, so a deed that is told in enough words counts by itself.
    const isWholeDeed =
      (needsVerb ? object.terms : object.telling).length > 1 && !subject.some(({ isPlural }) => isPlural);
    const needsSubject = !source.excludes && !standsAlone && !isWholeDeed && !subject.every(({ isCommon }) => isCommon);
    const context = [...(needsSubject ? [subject] : []), ...(needsVerb ? [verb] : []), ...neededPlaces];
    if (!tells && context.length === 0 && object.terms.length < 2 && (object.isCommon || !shape.protects)) return [];
    const uncommon = object.terms.filter(
      (term, at) => object.rarities[at] !== RARITY.common || object.telling.includes(term),
    );
    const triggers = uncommon.length > 0 ? uncommon : object.terms;
    return {
      source,
      weight,
      test: (work: Reading) =>
        countIn(work, triggers) === 0 ? null : test(work, object, context, shape.protects, weight !== "doubt"),
    };
  });
}

/** Work never says "user data", but names some: what counts is where it is sent. */
function aboutDestination(shape: Shape): Shape {
  const [place, ...places] = shape.places;
  const isOutsider = place?.flat().some(({ term }) => term === "thirdparti");
  const isAnyData = shape.object.every(
    (phrase) =>
      /^(?:data|information|content)$/.test(phrase.at(-1)?.word ?? "") &&
      phrase.length <= 2 &&
      (isOutsider || phrase.slice(0, -1).every(({ word }) => /^(?:users?|customers?)$/.test(word))),
  );
  if (!place || !isAnyData || shape.verb.length === 0) return shape;
  return { ...shape, object: place, places };
}

function test(
  work: Reading,
  object: Phrase,
  context: Phrase[][],
  protects: boolean,
  mindsNearMisses: boolean,
): Hit | null {
  const counts = protects ? isRemoved : isWanted;
  // Work that is named for getting rid of a thing describes that thing too.
  const isAgainst = (tokens: Token[]): boolean => !protects && findPhrase(object, tokens, isNegative) !== null;
  const isCleanUp = isAgainst(work.title);
  const isContested = (): boolean =>
    work.sentences.some(({ tokens }) => !protects && findPhrase(object, tokens, isRemoved));
  // The more parts of a rule the work must meet, the less of each it need say.
  const leastWords =
    context.length + Number(object.rarities.filter((rarity) => rarity > RARITY.common).length === 1) > 1 ? 1 : 2;
  return bestHit(work, ({ tokens, part }) => {
    if (isCleanUp && part !== "title") return null;
    const token = findPhrase(object, tokens, counts, leastWords);
    const fits = (slot: Phrase[]): boolean =>
      slot.some((phrase) =>
        [tokens, work.title].some((words) => findPhrase(phrase, words, protects ? isAny : isWanted, 1)),
      );
    if (token && context.every(fits)) {
      const isSpare = protects && tokens.some(({ word }) => SPARE.has(word) && word !== "old");
      return {
        token,
        isSure:
          !isSpare &&
          !(isCondition(token, tokens) || (object.terms.length === 1 && object.isPlural && isOtherSense(token))) &&
          (part === "title" || !isContested()),
      };
    }
    if (!mindsNearMisses || protects) return null;
    const { telling } = object;
    const near = tokens.find((word) => !isNegative(word) && telling.some((term) => says(word, term)));
    return near ? { token: near, isSure: false } : null;
  });
}

/** Whether a word of a rule may mean something else where the work has it. */
export function isInnocent(token: Token, tokens: Token[]): boolean {
  return isCondition(token, tokens) || isOtherSense(token);
}

/** "Warn when the device is offline" builds no offline mode. */
function isCondition(token: Token, tokens: Token[]): boolean {
  const clause = clausesOf(tokens).find((words) => words.includes(token)) ?? [];
  return /^(?:if|when|whenever)$/.test(clause[0]?.word ?? "") && BE.has(clause[clause.indexOf(token) - 1]?.word ?? "");
}

/** A ban on reviews or comments is none on a code review or on one comment. */
function isOtherSense({ term, word }: Token): boolean {
  return (MANY_SENSES.has(term) || lexicon().upkeep.has(term)) && word !== `${term}s`;
}
