import { parseSentences } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Blueprint, Statement } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";

export function goalsOf({ statements }: Blueprint): Statement[] {
  return statements.filter(({ kind, status }) => kind === "goal" && status === "accepted");
}

export function goalTerms({ title, details, remarks }: Statement): Set<string> {
  return subjectTerms([title, ...details, ...remarks].flatMap(tokensIn));
}

export function tokensIn(text: string): Token[] {
  return parseSentences(text).flatMap(({ tokens }) => tokens);
}

/** The terms that show what a text is about. */
export function subjectTerms(tokens: Token[]): Set<string> {
  return new Set(tokens.filter(isSubjectMatter).map(({ term }) => term));
}

export function isSubjectMatter({ term }: Token): boolean {
  return term !== "" && !/^\d/.test(term) && !lexicon().common.has(term);
}
