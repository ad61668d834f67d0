import { clausesOf, isNegative } from "../language/clauses.ts";
import { isAboutTests, isClerical } from "../language/intent.ts";
import type { Token } from "../language/tokens.ts";
import { RARITY } from "../rules/rarity.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { BOUNDARIES, PREPOSITIONS, SPARE } from "../vocabulary/words.ts";
import { namesProduct } from "./overlap.ts";
import { type Sighting, THIRD_PARTY } from "./sighting.ts";
import type { Word } from "./types.ts";

/** Without one of these a phrase is another thing: "third-party analytics" leaves room for one's own. */
const QUALIFIERS = [THIRD_PARTY, "own"];
const CONDITION = /^(?:if|when|whenever|because|since)$/;

/** Whether the work is no more than a near miss, whatever words it shares. */
export function isExcused(seen: Sighting, token: Token): boolean {
  const { ban, sentence, work } = seen;
  const conditions = clausesOf(sentence.tokens)
    .filter(([first]) => CONDITION.test(first?.word ?? ""))
    .flat();
  const isRefusedInTitle = work.title.some((one) => isRefusal(seen, one, ban.keys));
  return (
    // "Warn when the phone is offline" builds no offline mode.
    (conditions.includes(token) &&
      seen.cluesTo(
        ban.keys,
        sentence.tokens.filter((one) => !conditions.includes(one)),
      ) === 0) ||
    (isAboutTests(work.title) && !namesProduct(seen)) ||
    (sentence.part === "title" && isFault(sentence.tokens, token)) ||
    isOnlyVerb(seen, token) ||
    isOnlyLikeDeed(seen, token) ||
    (sentence.part === "criteria" && work.isGuarding) ||
    (sentence.part !== "title" && isRefusedInTitle) ||
    // Work that takes things off what was given up is part of giving it up.
    sentence.tokens[sentence.tokens.indexOf(token) - 1]?.word === "off" ||
    isElsewhere(seen) ||
    ban.thing.some((word) => QUALIFIERS.includes(word.term) && seen.strengthOf(word) < 0.5) ||
    (ban.protects && sentence.tokens.some(({ word }) => SPARE.has(word) && word !== "old"))
  );
}

export function onlyHandlesFacts(seen: Sighting): boolean {
  return seen.ban.isFeature && isClerical(seen.work.title);
}

export function hasTitleFromGoals({ work, setting }: Sighting): boolean {
  return work.title.filter(({ term }) => setting.aims.has(term)).length > 1;
}

/** "We do not submit claims; this is for reference." */
export function isRefusedElsewhere(seen: Sighting): boolean {
  const { keys, company, verb, places } = seen.ban;
  const words = [...keys, ...[company, verb, places].flat(3).filter(({ rarity }) => rarity >= RARITY.everyday)];
  return seen.tokens.some((token) => isRefusal(seen, token, words));
}

/** "Close the SendGrid account and delete its adapter", but not "remove lodash and add jQuery". */
export function isCleanUp(seen: Sighting, token: Token): boolean {
  const { tokens, part } = seen.sentence;
  const isAsked = /^(?:add|use|with|to|an?|for)$/.test(tokens[tokens.indexOf(token) - 1]?.word ?? "");
  const removes = tokens.some((one) => one.stance === "removes" && !seen.wants(one));
  return part === "title" && removes && !isAsked && !seen.ban.protects;
}

/** "Show member names" keeps to "member names never appear in logs". A product, a well-known feature or a verb of its own needs no place. */
function isElsewhere(seen: Sighting): boolean {
  const { isFeature, keys, verb, places } = seen.ban;
  const isTelling = (word: Word): boolean =>
    word.rarity >= RARITY.everyday && !lexicon().deeds.has(word.term) && seen.strengthOf(word) === 1;
  // The non-goal "sharing recipes by SMS" leaves the project its sharing.
  const isOurs = keys.every(({ rarity }) => rarity <= RARITY.ours);
  const isWellKnown = keys.some(({ phrase, term }) => phrase !== term && lexicon().topics.has(phrase));
  return (
    (!isFeature || isOurs) &&
    !isWellKnown &&
    seen.shareOf(places[0] ?? []) < 0.4 &&
    !verb.flat().some(isTelling) &&
    !namesProduct(seen)
  );
}

/** "Return the total" is no tax return. */
function isOnlyVerb({ ban, sentence }: Sighting, token: Token): boolean {
  const isNoun = ban.thing.length > 1 && ban.thing.at(-1)?.word === `${token.word}s`;
  return isNoun && token === sentence.tokens[0] && lexicon().everyday.has(token.term);
}

/** A rule against one deed, such as "sharing", is not broken by every deed of its kind, such as uploading. */
function isOnlyLikeDeed({ ban }: Sighting, token: Token): boolean {
  return ban.keys.every(({ term }) => term !== token.term && lexicon().deeds.has(term));
}

/** "Fix a panic on empty input" wants no panic, but "fix the layout with jQuery" wants jQuery. */
function isFault(title: Token[], token: Token): boolean {
  const before = title.slice(0, title.indexOf(token));
  return before[0]?.word === "fix" && !before.some(({ word }) => PREPOSITIONS.has(word) || BOUNDARIES.has(word));
}

function isRefusal(seen: Sighting, token: Token, words: Word[]): boolean {
  return !seen.ban.protects && isNegative(token) && !seen.wants(token) && words.some((word) => seen.says(token, word));
}
