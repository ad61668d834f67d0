import { clausesOf, isCue } from "../language/clauses.ts";
import type { Token } from "../language/tokens.ts";
import * as words from "../vocabulary/words.ts";
import { negatedShapes } from "./negated.ts";
import { isCommentary, namedShapes } from "./nouns.ts";
import type { Shape } from "./types.ts";

const HANDED_OVER = /^(?:elsewhere|belongs?|deferred|left|stays?|remains?|lives?|handled|owned|covered|happens?)$/;

/** What an item in a list of unwanted things rules out, with or without a "no" of its own. */
export function excludedShapes(tokens: Token[]): Shape[] {
  const [first = [], second = []] = clausesOf(tokens);
  const isNegated = first.some(
    (token, index) =>
      isCue(token) &&
      !words.PREVENTING.has(token.word) &&
      !words.REMOVING.has(token.word) &&
      !first.slice(0, index).some(({ word }) => word === "("),
  );
  // "Skipping or stripping adverts" rules out their removal.
  if (words.REMOVING.has(first[0]?.word ?? "") && first[0]?.word.endsWith("ing"))
    return namedShapes(first.filter((token) => !isCue(token))).map((shape) => ({ ...shape, protects: true }));
  const isList = second[0]?.word === ":" && second.some(({ word }) => word === ",") && !isCommentary(second);
  const stated = negatedShapes(tokens, false);
  if (isNegated) return stated;
  const end = first.findIndex(
    ({ word }, index) =>
      index > 0 && words.AUXILIARIES.has(word) && !first.slice(0, index).some((token) => token.word === "("),
  );
  const explained = isList ? namedShapes(second) : handedOverShapes(second);
  // "Delivering events by SMS" rules out the means, and leaves the deliveries.
  const means = /^(?:by|using)$/.test(second[0]?.word ?? "")
    ? [{ ...(second[0] as Token), word: "via" }, ...second.slice(1)]
    : [];
  return [...namedShapes(end < 0 ? [...first, ...means] : first.slice(0, end)), ...explained, ...stated];
}

/** What the explanation of such an item adds: its sub-items, and what it lists or leaves to others. */
export function explainedShapes(tokens: Token[], isFragment: boolean): Shape[] {
  const at = (pattern: RegExp): number => tokens.findIndex(({ word }) => pattern.test(word));
  if (at(HANDED_OVER) > 0) return handedOverShapes(tokens);
  if (isFragment && !isCommentary(tokens)) return namedShapes(tokens);
  const negated = negatedShapes(tokens, false);
  if (negated.length > 0) return negated;
  // "Use OverDrive for digital loans".
  const usedAt = at(/^(?:uses?|ha(?:s|ve)|exists?|see)$/);
  return usedAt >= 0 && at(/^for$/) > usedAt ? namedShapes(tokens.slice(at(/^for$/) + 1)) : [];
}

/** "Tax and payroll stay with the accountant". */
function handedOverShapes(tokens: Token[]): Shape[] {
  const verbAt = tokens.findIndex(({ word }) => HANDED_OVER.test(word));
  return verbAt > 0 ? namedShapes(tokens.slice(0, verbAt)) : [];
}
