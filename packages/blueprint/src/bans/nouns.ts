import type { Token } from "../language/tokens.ts";
import * as words from "../vocabulary/words.ts";
import type { Shape, Slot } from "./types.ts";

const EXAMPLES = /^(?:\(|e\.g|i\.e|like|including)$/;
const COMMENTARY = /^(?:only|instead|use|see|we|it|they|this|now|yet|later)$/;

/** A noun phrase, and each example that it gives. */
export function namedShapes(tokens: Token[]): Shape[] {
  const exceptAt = tokens.findIndex(({ word }) => words.EXCEPTIONS.has(word));
  const resumeAt = tokens.findIndex(({ word }, index) => index > exceptAt && word === "e.g");
  const kept = exceptAt < 0 ? tokens : [...tokens.slice(0, exceptAt), ...(resumeAt < 0 ? [] : tokens.slice(resumeAt))];
  const openAt = kept.findIndex(({ word }) => EXAMPLES.test(word));
  const closeAt = kept.findIndex(({ word }, index) => index > openAt && word === ")");
  const examples = openAt < 0 ? [] : kept.slice(openAt + 1, closeAt < 0 ? undefined : closeAt);
  // In "in the database or on disk" the second preposition starts no new place.
  const main = kept.filter(
    (token, index) =>
      !examples.includes(token) && !(words.PREPOSITIONS.has(token.word) && /^n?or$/.test(kept[index - 1]?.word ?? "")),
  );
  const [object, ...places] = splitAt(
    main,
    ({ word }) => words.PREPOSITIONS.has(word) || words.AUXILIARIES.has(word) || word === "that",
  )
    .map(slotOf)
    .filter((slot) => slot.length > 0);
  const named = isCommentary(examples) ? [] : slotOf(examples);
  if (!object) return [];
  return [{ subject: [], verb: [], object: [...object, ...named], places, protects: false }];
}

export function slotOf(tokens: Token[]): Slot {
  const phrases = splitAt(tokens, ({ word }) => words.JOINERS.has(word)).map((phrase) =>
    phrase.filter(({ term }) => term),
  );
  const isDeed = (phrase?: Token[]): boolean => phrase?.[0]?.word.endsWith("ing") === true;
  // In "hosting or publishing podcasts" both are done to podcasts.
  const object = phrases.find((phrase) => phrase.length > 1 && isDeed(phrase))?.slice(1) ?? [];
  return phrases
    .filter((phrase) => phrase.length > 0)
    .map((phrase, index, all) =>
      phrase.length === 1 && isDeed(phrase) && isDeed(all[index + 1]) ? [...phrase, ...object] : phrase,
    );
}

/** Whether the words say something about a thing, and do not just name it. */
export function isCommentary(tokens: Token[]): boolean {
  return tokens.some(
    (token) =>
      COMMENTARY.test(token.word) ||
      words.AUXILIARIES.has(token.word) ||
      (token.cue !== null && token.negations !== tokens[0]?.negations),
  );
}

function splitAt(tokens: Token[], isSeparator: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isSeparator(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
