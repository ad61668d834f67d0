import { fold } from "@blocker/triage";
import { lexicon, stemOf } from "../vocabulary/lexicon.ts";
import * as words from "../vocabulary/words.ts";

/** What can be told of a word without its neighbours. */
export interface Word {
  raw: string;
  lower: string;
  stem: string;
  isGrammar: boolean;
  isCapitalized: boolean;
  /** Like `GraphQL`. */
  isCamelCase: boolean;
  isPath: boolean;
  /** The stems within a name from code, such as `Number.prototype` or `.apprc.json`. */
  parts: readonly string[];
  /** An idiom, product or synonym starts with it. */
  isListed: boolean;
}

/** Remembers words while many texts are read, since they share most of them. */
export type WordCache = Map<string, Word[]>;

const PIECE = /[\p{L}\p{N}_.*@~$][\p{L}\p{N}\p{M}_.*@/+#'’-]{0,200}|[,;:()&/]|[—–→]|(?<= )-+>?(?= )/gu;
const PATH =
  /^[^/]*\/.*[/.*]|^(?:\.{0,2}|src|lib|app|apps|packages|docs|tests?|vendor)\/|\/$|\*|^[\w-]*\.[a-z]\w{0,4}$/;
const IDENTIFIER = /^[a-z]{3,}[A-Z]|^[^/.]*\.[^/]*$/;
export const NONE: readonly string[] = [];
const GRAMMAR = [
  words.FUNCTION_WORDS,
  words.PREPOSITIONS,
  words.AUXILIARIES,
  words.JOINERS,
  words.BOUNDARIES,
  words.EXCEPTIONS,
  words.DENYING,
  words.FORBIDDING,
];

export function wordsIn(sentence: string, cache: WordCache): Word[] {
  const found: Word[] = [];
  for (const piece of sentence.match(PIECE) ?? []) {
    let parts = cache.get(piece);
    if (!parts) {
      parts = splitPiece(piece).map(wordOf);
      cache.set(piece, parts);
    }
    for (const part of parts) found.push(part);
  }
  return found;
}

export function isGrammar(word: string): boolean {
  return !/^[\p{L}\p{N}.*~]/u.test(word) || GRAMMAR.some((set) => set.has(word));
}

function wordOf(raw: string): Word {
  const { idioms, products, synonyms } = lexicon();
  const lower = fold(raw);
  // The stemmer leaves the plural of an acronym alone.
  const stem = /^\d/.test(lower) ? lower : stemOf(/^[A-Z]{2,}s$/.test(raw) ? lower.slice(0, -1) : lower);
  return {
    raw,
    lower,
    stem,
    isGrammar: isGrammar(lower),
    isCapitalized: /^\p{Lu}\p{Ll}/u.test(raw),
    isCamelCase: /\p{Ll}\p{Lu}/u.test(raw),
    isPath: lower !== "/" && /[/.*]/.test(lower) && lower !== "e.g" && lower !== "i.e",
    parts: partsOf(raw),
    isListed: idioms.startsWith(lower) || products.startsWith(lower) || synonyms.startsWith(stem),
  };
}

function partsOf(raw: string): readonly string[] {
  if (/^(?:~|\/(?:tmp|var|etc))\//.test(raw)) return ["disk", "file"];
  return IDENTIFIER.test(raw)
    ? (raw.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}/g) ?? []).map((part) => stemOf(fold(part)))
    : NONE;
}

/** A path stays whole. Other words come apart at hyphens and slashes, and contractions are spelled out. */
function splitPiece(piece: string): string[] {
  if (/^(?:→|-+>)$/.test(piece)) return ["to"];
  if (/^[—–-]+$/.test(piece)) return ["—"];
  const text = piece.replaceAll("’", "'").replace(/[.']{1,3}$/, "");
  if (text === "/" || PATH.test(text) || /^[\w.-]+\/[\w-]*[_-]/.test(text)) return [text];
  if (/^(?:cannot|\w+n't)$/i.test(text)) return [/^(?:is|are|was|were)/i.test(text) ? "is" : "do", "not"];
  const free = /^(.+)-free$/i.exec(text)?.[1];
  if (free) return ["(", "without", free, ")"];
  return text
    .replace(/'(?:s|re|ll|ve|d)$/i, "")
    .replace(/^auto(?!mat|nom)(?=\p{L}{4})/iu, "$&-")
    .split(/[-_]|(\/)/)
    .filter(Boolean);
}
