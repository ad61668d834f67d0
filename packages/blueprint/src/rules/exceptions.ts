import type { Sentence } from "../language/stance.ts";
import { stemOf } from "../vocabulary/lexicon.ts";
import { EXCEPTIONS } from "../vocabulary/words.ts";
import type { Rule } from "./rule.ts";
import { subjectTerms } from "./subject.ts";

const FINAL = /^(?:sent|posted|issued|published|submitted|signed|approved|finali[sz]ed|completed)$/;

/** Work that names what a rule excepts may be within it. */
export function withExceptions(rules: Rule[], sentences: Sentence[]): Rule[] {
  const excepted = new Set(sentences.flatMap((sentence) => [...exceptedIn(sentence), ...leftOpenBy(sentence)]));
  if (excepted.size === 0) return rules;
  return rules.map((rule) => ({
    ...rule,
    test: (work) => {
      const hit = rule.test(work);
      const isExcepted = hit?.sentence.tokens.some(({ term, stance }) => stance === "adds" && excepted.has(term));
      return hit && { ...hit, isSure: hit.isSure && !isExcepted };
    },
  }));
}

/** A rule about "sent invoices" leaves drafts alone, and one about other people's things one's own. */
export function leftOpenBy({ text, tokens }: Sentence): string[] {
  const state = tokens.slice(0, 2).find(({ word }) => FINAL.test(word))?.word;
  const own = /\b(?<!each |one )(?:an)?other\b/i.test(text) ? ["own"] : [];
  return state ? ["draft", stemOf(`un${state}`), ...own] : own;
}

export function exceptedIn({ tokens }: Sentence): string[] {
  const start = tokens.findIndex(({ word }) => word === "outside" || (EXCEPTIONS.has(word) && word !== "than"));
  // The examples of "protocols other than HTTP, such as FTP" are not excepted.
  const end = tokens.findIndex(({ word }, at) => at > start && word === "e.g");
  if (start < 0) return [];
  // "No bucket is public, except the status bucket" does not except every bucket.
  const ruled = subjectTerms(tokens.slice(0, start));
  return [...subjectTerms(tokens.slice(start, end < 0 ? undefined : end))].filter((term) => !ruled.has(term));
}
