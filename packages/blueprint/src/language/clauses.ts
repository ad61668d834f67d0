import * as words from "../vocabulary/words.ts";
import type { Token } from "./tokens.ts";

const PREDICATE = /^(?:must|shall|should|is|are|stays?|remains?)$/;

export function isCue({ word, isThing }: Token): boolean {
  if (isThing) return false;
  return (
    words.DENYING.has(word) || words.REMOVING.has(word) || words.FORBIDDING.has(word) || words.PREVENTING.has(word)
  );
}

export function isNegative({ stance }: Token): boolean {
  return stance === "removes" || stance === "denies";
}

/** The parts of a sentence that a negation does not reach beyond. */
export function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const endsCondition = token.word === "," && /^(?:if|when|whenever)$/.test(clauses.at(-1)?.[0]?.word ?? "");
    if (endsCondition || startsClause(tokens, index)) clauses.push([]);
    clauses.at(-1)?.push(token);
  }
  return clauses;
}

function startsClause(tokens: Token[], index: number): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!before || !token || !next) return false;
  if (token.word === ";") return true;
  // "Remove: a, b", "stop using a" and "replaced by" go on.
  if (words.BOUNDARIES.has(token.word))
    return (
      !isCue(before) &&
      !words.REPLACING.has(before.word) &&
      !(token.word === "using" && isInsideNegation(tokens, index))
    );
  if (token.word === "to")
    return (
      words.VERBS.has(next.word) &&
      /^(?:add|enable|allow|let|use|make|support)$/.test(next.word) &&
      !words.FUNCTION_WORDS.has(before.word) &&
      !isCue(before)
    );
  if (token.word !== "," && token.word !== "and") return false;
  // "No telemetry, and the binary stays small".
  if (before.word === "," && tokens.slice(index + 2, index + 6).some(({ word }) => PREDICATE.test(word))) return true;
  if (isCue(next)) return !isCue(before);
  // In "it is old and must not be used" the subject carries on.
  if (words.AUXILIARIES.has(next.word) && /^(?:not|never)$/.test(tokens[index + 2]?.word ?? ""))
    return tokens[index + 4]?.word !== "used" || tokens.slice(0, index).some(isCue);
  // In "never log, store or send" the verbs share one negation.
  if (words.VERBS.has(next.word))
    return !words.VERBS.has(before.word) && !words.JOINERS.has(tokens[index + 2]?.word ?? "and");
  return (
    /^(?:the|all|every|each|only|just)$/.test(next.word) &&
    tokens.slice(index + 2, index + 6).some(({ word }) => words.AUXILIARIES.has(word))
  );
}

function isInsideNegation(tokens: Token[], index: number): boolean {
  return tokens
    .slice(Math.max(0, index - 3), index)
    .some(({ word }) => word === "no" || word === "not" || word === "never");
}

/** "Because nobody updated them" lays nothing down. */
export function givesReason([first]: Token[]): boolean {
  return first?.word === "because" || first?.word === "since";
}
