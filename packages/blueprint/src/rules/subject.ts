import { lexicon } from "../language/lexicon.ts";
import { parseSentences, type Sentence } from "../language/stance.ts";
import type { Statement } from "../types.ts";

export function goalTerms({ title, details, remarks }: Statement): Set<string> {
  return subjectTerms([title, ...details, ...remarks].flatMap((text) => parseSentences(text)));
}

/** The terms that show what a text is about. */
export function subjectTerms(sentences: Sentence[]): Set<string> {
  const terms = sentences.flatMap(({ tokens }) => tokens.map(({ term }) => term));
  return new Set(terms.filter((term) => term && !/^\d/.test(term) && !lexicon().common.has(term)));
}
