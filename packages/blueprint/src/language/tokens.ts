import { lexicon, type Product, stemOf } from "../vocabulary/lexicon.ts";
import { ALSO_THINGS } from "../vocabulary/words.ts";
import { isGrammar, NONE, type Word, type WordCache, wordsIn } from "./split.ts";

/** Whether a text wants a thing, takes it away, says that it is absent, or only talks about it. */
export type Stance = "adds" | "removes" | "denies" | "mentions";

export interface Token {
  /** As written. */
  raw: string;
  /** In lower case; an idiom is one word. */
  word: string;
  /** The form in which it is compared; empty for a word with no subject matter. */
  term: string;
  /** Wider terms: `ios` implies `mobile`. */
  implies: readonly string[];
  /** Wider terms that it only suggests: `badge` hints at `gamification`. */
  hints: readonly string[];
  /** The listed phrase that it is part of, such as `route planning`; else its term. */
  phrase: string;
  /** Safeguards that it does without: `plaintext` lacks `encryption`. */
  lacks: readonly string[];
  product: Product | null;
  /** Written like a proper name. */
  isName: boolean;
  isPath: boolean;
  /** The "stop" of "bus stop", which stops nothing. */
  isThing: boolean;
  stance: Stance;
  /** The word that gave it a negative stance. */
  cue: Token | null;
  /** How many negations reach it. */
  negations: number;
}

/** Words that are read as one. */
interface Listed {
  length: number;
  word: string;
  term: string;
  product: Product | null;
}

/** "Unscanned" lacks a scan. */
const UNDONE = /^un(?!us|der|i)\p{L}{3,}ed$/u;
const LONGEST_PHRASE = 5;

/** One sentence as tokens, all of them still with the stance `adds`. */
export function tokensOf(sentence: string, cache: WordCache = new Map()): Token[] {
  const words = wordsIn(sentence, cache);
  const capitalsTell = !isTitleCase(words);
  const tokens: Token[] = [];
  const keys: string[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] as Word;
    const listed = word.isListed ? listedAt(words.slice(index, index + LONGEST_PHRASE), index === 0) : null;
    const term = listed ? listed.term : word.isGrammar ? "" : word.stem;
    const product = listed ? listed.product : null;
    const length = listed ? listed.length : 1;
    const isNamed =
      word.isCamelCase ||
      (word.isCapitalized && capitalsTell && index > 0 && !/^[:—(]$/.test((words[index - 1] as Word).raw));
    tokens.push({
      raw:
        length > 1
          ? words
              .slice(index, index + length)
              .map(({ raw }) => raw)
              .join(" ")
          : word.raw,
      word: listed ? listed.word : word.lower,
      term,
      implies: product ? product.family : word.parts,
      hints: NONE,
      phrase: term,
      lacks: NONE,
      product,
      isName: term !== "" && isNamed,
      isPath: word.isPath && !product,
      isThing: ALSO_THINGS.has(word.lower) ? isThingAt(words, index) : isAdjectiveAt(words, index),
      stance: "adds",
      cue: null,
      negations: 0,
    });
    keys.push(term || word.stem);
    index += length;
  }
  return withMeanings(tokens, keys);
}

/** "The retired importer" retires nothing, and "add optional telemetry" does not do without it. */
function isAdjectiveAt(words: Word[], index: number): boolean {
  const { lower } = words[index] as Word;
  if (lower === "optional") return words[index + 1]?.isGrammar === false;
  return words[index - 1]?.lower === "the" && /^skip$|ed$/.test(lower);
}

/** A verb opens its clause or follows a word such as "to", or else has an object. */
function isThingAt(words: Word[], index: number): boolean {
  const [before, word, next] = [words[index - 1], words[index] as Word, words[index + 1]];
  if (!before || next?.lower === "of") return false;
  if (/^(?:an?|the|each|every|per)$/.test(before.lower)) return true;
  if (/^(?:removal|deletion)$/.test(word.lower)) return next !== undefined;
  if (before.isGrammar && !/^(?:uses?|add|of|in|for|on|at)$/.test(before.lower)) return false;
  return !word.lower.endsWith("s") || !next || (next.isGrammar && !/^(?:an?|the|any|all|every)$/.test(next.lower));
}

/** The idiom, product or synonym that the words start with. */
function listedAt(words: Word[], opensSentence: boolean): Listed | null {
  const { idioms, products, synonyms } = lexicon();
  const { raw } = words[0] as Word;
  const lower = words.map((word) => word.lower);
  const named = products.longestAt(lower, 0);
  // "From React to Svelte" is not "react to".
  const isMove = named && lower[1] === "to" && ((!opensSentence && /^[A-Z]/.test(raw)) || products.longestAt(lower, 2));
  const idiom = isMove ? null : idioms.longestAt(lower, 0);
  if (idiom)
    return {
      length: idiom.length,
      word: idiom.value,
      term: isGrammar(idiom.value) ? "" : stemOf(idiom.value),
      product: null,
    };
  const product = named && (!named.value.needsCapital || hasItsCapital(raw, named.value)) ? named : null;
  if (product)
    return {
      length: product.length,
      word: lower.slice(0, product.length).join(" "),
      term: product.value.term,
      product: product.value,
    };
  const synonym = synonyms.longestAt(
    words.map(({ stem }) => stem),
    0,
  );
  const word = synonym ? lower.slice(0, synonym.length).join(" ") : "";
  return synonym && { length: synonym.length, word, term: isGrammar(word) ? "" : synonym.value, product: null };
}

function isTitleCase(words: Word[]): boolean {
  const long = words.filter(({ raw, isGrammar }, index) => index > 0 && raw.length > 3 && !isGrammar);
  return (
    long.length > 1 &&
    long.every(({ raw }) => !/^\p{Ll}/u.test(raw)) &&
    !words.some(({ raw }) => /^(?:,|and|or)$/.test(raw))
  );
}

/** "Rest" and "Soap" are plain words even with their first capital. */
function hasItsCapital(raw: string, { term }: Product): boolean {
  return term === "rest" || term === "soap" ? /^[A-Z]+$/.test(raw) : /^[A-Z]/.test(raw);
}

function withMeanings(tokens: Token[], keys: string[]): Token[] {
  const { meanings, opposites } = lexicon();
  tokens.forEach((token, index) => {
    const meaning = meanings.longestAt(keys, index);
    const opposite = opposites.longestAt(keys, index);
    if (meaning) {
      const { key, implies, hints } = meaning.value;
      const run = tokens.slice(index, index + meaning.length);
      // A phrase may start with a word that is never compared, as "in a row" does.
      const bearer = run.find(({ term }) => term) ?? token;
      bearer.implies = bearer.implies.length > 0 ? [...bearer.implies, ...implies] : implies;
      if (bearer.hints.length === 0) bearer.hints = hints;
      for (const part of run) if (part.phrase === part.term) part.phrase = key;
    }
    if (opposite) token.lacks = opposite.value;
    else if (token.word.startsWith("un") && UNDONE.test(token.word)) token.lacks = [stemOf(token.word.slice(2))];
  });
  return tokens;
}

/** Whether a token says `term`, itself or by implication. */
export function says(token: Token, term: string): boolean {
  return token.term === term || token.implies.includes(term);
}

/** Each term once, in order. */
export function termsOf(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ term }) => term).filter(Boolean))];
}
