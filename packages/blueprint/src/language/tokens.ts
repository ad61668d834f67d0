import { lexicon, type Product, stemOf } from "./lexicon.ts";
import { isGrammar, type Word, type WordCache, wordsIn } from "./split.ts";
import { ALSO_THINGS } from "./words.ts";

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

const NONE: readonly string[] = [];
/** "Unscanned" lacks a scan. */
const UNDONE = /^un(?!us|der|i)\p{L}{3,}ed$/u;
const DIRECTIONS = new Set(["up", "down"]);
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
    const term = listed ? listed.term : word.isGrammar && !isModifierAt(words, index) ? "" : word.stem;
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
      implies: product ? product.family : NONE,
      lacks: NONE,
      product,
      isName: term !== "" && isNamed,
      isPath: word.isPath && !product,
      isThing: ALSO_THINGS.has(word.lower) && isThingAt(words, index),
      stance: "adds",
      cue: null,
      negations: 0,
    });
    keys.push(term || word.stem);
    index += length;
  }
  return withMeanings(tokens, keys);
}

/** A direction that follows no verb of its own describes a thing: "down migrations", but not "slow down playback". */
function isModifierAt(words: Word[], index: number): boolean {
  const [before, word, next] = [words[index - 1], words[index] as Word, words[index + 1]];
  return next?.isGrammar === false && before?.isGrammar !== false && DIRECTIONS.has(word.lower);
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
  const { kinds, opposites } = lexicon();
  tokens.forEach((token, index) => {
    const kind = kinds.longestAt(keys, index);
    const opposite = opposites.longestAt(keys, index);
    if (kind) token.implies = [...token.implies, ...kind.value];
    if (opposite) token.lacks = opposite.value;
    else if (token.word.startsWith("un") && UNDONE.test(token.word)) token.lacks = [stemOf(token.word.slice(2))];
  });
  return tokens;
}

/** Whether a token says `term`, itself or by implication. */
export function says(token: Token, term: string): boolean {
  return token.term === term || token.implies.includes(term);
}
