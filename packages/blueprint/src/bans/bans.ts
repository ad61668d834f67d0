import { isNegative } from "../language/clauses.ts";
import type { Token } from "../language/tokens.ts";
import { forbiddenRule } from "../rules/forbidden.ts";
import { RARITY, rarityOf } from "../rules/rarity.ts";
import { bestHit, countIn, type Reading, type Rule, type Setting } from "../rules/rule.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { DENYING } from "../vocabulary/words.ts";
import { evidenceIn } from "./evidence.ts";
import { Sighting, THIRD_PARTY } from "./sighting.ts";
import type { Ban, Shape, Slot, Word } from "./types.ts";

const LONGEST_PHRASE = 8;
const MOST_ALTERNATIVES = 12;
const MOST_PLACES = 2;
const MOST_COMPANY = 30;
/** Weighing a sentence is slow. Work that names one thing more often than this is left in doubt. */
const MOST_WEIGHED = 100;
/** "Offline mode" is about being offline. */
const PADDING =
  /^(?:modes?|replacement|integrations?|platforms?|systems?|tools?|tooling|engines?|suite|management|processing|layer|code|whole|built|mechanics|ports?|assistant|content|style|individual|algorithms?|releases?|editions?|channels?|resources?|specific|embedded|dedicated|separate)$/;
/** "No ads in the app" names no place. */
const EVERYWHERE =
  /^(?:apps?|application|pages?|runtime|time|users?|product|project|system|site|code|codebase|tool|crates?|library|binary|game|firmware|extension|startup|boot|init\w*|executed|loaded|anywhere)$/;

const ANY_DATA = /^(?:data|information|content)$/;

/** A rule for each thing that the shapes of one statement rule out. */
export function bansOf(shapes: Shape[], source: Statement, weight: Weight, setting: Setting): Rule[] {
  const weighed = (slot: Slot): Slot<Word> =>
    slot.map((tokens) =>
      asTopic(tokens)
        .slice(-LONGEST_PHRASE)
        .map((token) => wordOf(token, tokens.length === 1, setting)),
    );
  const around = (slot: Slot): Slot<Word> => weighed(slot.slice(0, MOST_ALTERNATIVES));
  const company = weighed(shapes.flatMap(({ object }) => object))
    .flat()
    .filter(({ rarity }) => rarity >= RARITY.everyday)
    .slice(0, MOST_COMPANY);
  const isFeature = source.excludes || source.status !== "accepted";
  return shapes.flatMap((shape): Rule[] => {
    const paths = pathsIn(shape);
    if (paths.length > 0)
      return paths.map((path) => ({ ...forbiddenRule(path, source, weight), isExact: false, isDecisive: true }));
    const places = shape.places
      .slice(0, MOST_PLACES)
      .map(around)
      .filter((slot) => !slot.flat().every(({ word }) => EVERYWHERE.test(word)));
    const rest = { subject: around(shape.subject), verb: around(shape.verb), places, protects: shape.protects };
    // Work may name only the AI of the non-goal "drafting letters with AI", or the cloud of "no data in the cloud".
    const isAnyThing = source.excludes || shape.object.some((phrase) => ANY_DATA.test(phrase.at(-1)?.word ?? ""));
    // Of "never serves queries as root", all but the root is the project's usual business.
    const things = weighed(shape.object);
    const object = things.flat();
    const isUsual = !shape.protects && rest.verb.length > 0 && object.every(({ rarity }) => rarity <= RARITY.ours);
    // The non-goal "running on Windows" names its thing after a bare verb.
    const isBareVerb = source.excludes && object.length === 1 && object[0]?.word.endsWith("ing");
    const means = (places[0] ?? []).filter((phrase) =>
      phrase.some(
        (word) =>
          word.rarity === RARITY.rare && (isUsual || isBareVerb || (isAnyThing && lexicon().topics.has(word.phrase))),
      ),
    );
    // The rare verb of "sailings are never overbooked" needs no object.
    const deeds = [...rest.verb, ...(places[0] ?? []).filter(([word]) => word?.word.endsWith("ed"))].filter(isRareDeed);
    return [...things, ...means, ...deeds].map((thing) => {
      const ban = { ...rest, thing, keys: keysOf(thing), company, isFeature };
      return { source, weight, test: testOf(ban, setting), isUpheldBy: (work) => isUpheld(ban, work) };
    });
  });
}

function testOf(ban: Ban, setting: Setting): Rule["test"] {
  const triggers = [...new Set(ban.keys.flatMap(({ term, phrase }) => [term, phrase]))];
  const isTrigger = (term: string): boolean => triggers.includes(term);
  const mayName = ({ term, phrase, implies, hints }: Token): boolean =>
    isTrigger(term) || isTrigger(phrase) || implies.some(isTrigger) || hints.some(isTrigger);
  return (work) => {
    // A single hint never names a thing.
    const hints = triggers.reduce((sum, term) => sum + (work.hinted.get(term) ?? 0), 0);
    if (hints < 2 && countIn(work.terms, triggers) === 0) return null;
    let weighed = 0;
    return bestHit(work, ({ tokens }, index) => {
      if (weighed > MOST_WEIGHED || !tokens.some(mayName)) return null;
      if (++weighed > MOST_WEIGHED) return { token: null, isSure: false };
      const seen = new Sighting(ban, work, index, setting);
      const token = seen.find();
      return token && { token, ...evidenceIn(seen, token) };
    });
  };
}

/** "Remove the SendGrid client" upholds a ban on SendGrid. */
function isUpheld({ thing, keys, protects }: Ban, { title }: Reading): boolean {
  const isRefused = ({ term }: Word): boolean =>
    title.some((token) => token.term === term && isNegative(token) && !DENYING.has(token.cue?.word ?? ""));
  const isItsDeed = title.some(({ term, stance }) => stance === "adds" && thing.some((word) => word.term === term));
  return !protects && !isItsDeed && (keys[0]?.rarity ?? 0) >= RARITY.everyday && keys.every(isRefused);
}

/** "Editing photos" is what the tables know as "photo editing". */
function asTopic(tokens: Token[]): Token[] {
  const phrase = `${tokens.at(-1)?.term} ${tokens[0]?.term}`;
  return lexicon().topics.has(phrase) ? tokens.map((token) => ({ ...token, phrase })) : tokens;
}

function wordOf({ term, phrase, word, product, isName }: Token, isAlone: boolean, setting: Setting): Word {
  // A pivot rules a product out while the other documents still speak well of it.
  const rarity = product && isAlone ? RARITY.rare : PADDING.test(word) ? RARITY.common : rarityOf(term, setting);
  return { term, phrase, word, rarity, isName: (product !== null || isName) && rarity > RARITY.ours };
}

/** Not the "collecting" of "collecting money", the "third-party" of "third-party analytics", nor the project's own "podcasts" in "hosting podcasts". */
function keysOf(thing: Word[]): Word[] {
  const { deeds, topics } = lexicon();
  // "Selling products" is about selling.
  const isBare = thing.every(({ term, rarity }) => deeds.has(term) || rarity <= RARITY.common);
  const isTelling = ({ term, rarity }: Word): boolean => term !== THIRD_PARTY && rarity >= RARITY.everyday;
  const named = thing.some(isTelling) ? thing.filter(({ term }) => term !== THIRD_PARTY) : thing;
  const objects = named.filter(({ term }) => !deeds.has(term) || (isBare && topics.has(term)));
  const words = (objects.length > 0 ? objects : thing.filter(({ rarity }) => rarity >= RARITY.everyday)).toSorted(
    (a, b) => b.rarity - a.rarity,
  );
  const least = Math.min(words[0]?.rarity ?? 0, RARITY.everyday);
  return words.filter(({ rarity }) => rarity >= least);
}

function isRareDeed([word, next]: Word[]): boolean {
  return !next && word?.rarity === RARITY.rare && !lexicon().deeds.has(word.term) && !word.word.startsWith("un");
}

/** The files that a rule such as "do not edit `core/`" is about. */
function pathsIn({ object, places, subject, protects }: Shape): string[] {
  const paths = [object, ...places, subject].flat(2).filter(({ isPath, word }) => isPath && /[/*]/.test(word));
  const isAboutFiles = object
    .flat()
    .every((token) => paths.includes(token) || /^(?:files?|code|changes?|edits?|modif)/.test(token.word));
  return isAboutFiles && !protects ? paths.map(({ raw }) => raw) : [];
}
