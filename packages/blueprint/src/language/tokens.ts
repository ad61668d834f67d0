import { fold } from "@blocker/triage";
import { lexicon, type Product, stemOf } from "./lexicon.ts";
import * as words from "./words.ts";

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
  stance: Stance;
  /** The word that gave it a negative stance. */
  cue: Token | null;
  /** How many negations reach it. */
  negations: number;
}

const PIECE = /[\p{L}\p{N}_.*@~$][\p{L}\p{N}\p{M}_.*@/+#'’-]{0,200}|[,;:()&/]|[—–→]|(?<= )-+>?(?= )/gu;
const PATH =
  /^[^/]*\/.*[/.*]|^(?:\.{0,2}|src|lib|app|apps|packages|docs|tests?|vendor)\/|\/$|\*|^[\w-]*\.[a-z]\w{0,4}$/;
const NONE: readonly string[] = [];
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

/** One sentence as tokens, all of them still with the stance `adds`. */
export function tokensOf(sentence: string): Token[] {
  const { idioms, products, synonyms } = lexicon();
  const raws = (sentence.match(PIECE) ?? []).flatMap(splitPiece);
  const lower = raws.map(fold);
  const stems = lower.map((word, index) => stemOf(/^[A-Z]{2,}s$/.test(raws[index] ?? "") ? word.slice(0, -1) : word));
  const tokens: Token[] = [];
  for (let index = 0; index < raws.length; ) {
    const raw = raws[index] ?? "";
    // "From React to Svelte" is not "react to".
    const isNamed =
      products.longestAt(lower, index) && ((index > 0 && /^[A-Z]/.test(raw)) || products.longestAt(lower, index + 2));
    const idiom = isNamed && lower[index + 1] === "to" ? null : idioms.longestAt(lower, index);
    const named = idiom ? null : products.longestAt(lower, index);
    const product = named && !(named.value.needsCapital && !isCapitalized(raw, named.value)) ? named : null;
    const synonym = idiom || product ? null : synonyms.longestAt(stems, index);
    const length = (idiom ?? product ?? synonym)?.length ?? 1;
    const word = idiom?.value ?? (length > 1 ? lower.slice(index, index + length).join(" ") : (lower[index] ?? ""));
    const isGrammar = !/^[\p{L}\p{N}.*]/u.test(word) || GRAMMAR.some((set) => set.has(word));
    tokens.push({
      raw: length > 1 ? raws.slice(index, index + length).join(" ") : raw,
      word,
      term: product?.value.term ?? (isGrammar ? "" : (synonym?.value ?? (idiom ? stemOf(word) : (stems[index] ?? "")))),
      implies: product?.value.family ?? NONE,
      lacks: NONE,
      product: product?.value ?? null,
      isName:
        !isGrammar &&
        (/\p{Ll}\p{Lu}/u.test(raw) ||
          (index > 0 && /^\p{Lu}\p{Ll}/u.test(raw) && !/^[:—(]$/.test(raws[index - 1] ?? ""))),
      isPath: !product && word !== "/" && /[/.*]/.test(word) && word !== "e.g" && word !== "i.e",
      stance: "adds",
      cue: null,
      negations: 0,
    });
    index += length;
  }
  // In Title Case a capital says nothing.
  const long = raws.slice(1).filter((raw) => /^\p{L}{4}/u.test(raw));
  if (long.length > 1 && long.every((raw) => /^\p{Lu}/u.test(raw)) && !raws.some((raw) => /^(?:,|and|or)$/.test(raw))) {
    for (const token of tokens) token.isName = /\p{Ll}\p{Lu}/u.test(token.raw);
  }
  return withMeanings(tokens);
}

/** "Rest" and "Soap" are plain words even with their first capital. */
function isCapitalized(raw: string, { term }: Product): boolean {
  return term === "rest" || term === "soap" ? /^[A-Z]+$/.test(raw) : /^[A-Z]/.test(raw);
}

/** A path stays whole. Other words come apart at hyphens and slashes, and contractions are spelled out. */
function splitPiece(piece: string): string[] {
  if (/^[a-z\d]+$/i.test(piece)) return [piece];
  if (/^(?:→|-+>)$/.test(piece)) return ["to"];
  if (/^[—–-]+$/.test(piece)) return ["—"];
  const text = piece.replaceAll("’", "'").replace(/[.']{1,3}$/, "");
  if (text === "/" || PATH.test(text) || /^[\w.-]+\/[\w-]*[_-]/.test(text)) return [text];
  if (/^(?:cannot|\w+n't)$/i.test(text)) return [/^(?:is|are|was|were)/i.test(text) ? "is" : "do", "not"];
  const free = /^(.+)-free$/i.exec(text)?.[1];
  if (free) return ["(", "without", free, ")"];
  return text
    .replace(/'(?:s|re|ll|ve|d)$/i, "")
    .split(/[-_]|(\/)/)
    .filter(Boolean);
}

function withMeanings(tokens: Token[]): Token[] {
  const { kinds, opposites } = lexicon();
  const keys = tokens.map(({ term, word }) => term || stemOf(word));
  for (const [index, token] of tokens.entries()) {
    const kind = kinds.longestAt(keys, index);
    const opposite = opposites.longestAt(keys, index);
    if (kind) token.implies = [...token.implies, ...kind.value];
    if (opposite) token.lacks = opposite.value;
  }
  return tokens;
}

/** Whether a token says `term`, itself or by implication. */
export function says(token: Token, term: string): boolean {
  return token.term === term || token.implies.includes(term);
}
