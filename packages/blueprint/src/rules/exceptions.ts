import { type Bound, boundsIn, isPast } from "../language/bounds.ts";
import { quantitiesIn } from "../language/quantities.ts";
import type { Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Statement } from "../types.ts";
import { stemOf } from "../vocabulary/lexicon.ts";
import { EXCEPTIONS } from "../vocabulary/words.ts";
import type { Rule } from "./rule.ts";
import { subjectTerms } from "./subject.ts";

const FINAL = /^(?:sent|posted|issued|published|submitted|signed|approved|finali[sz]ed|completed)$/;
const CHANGED = /\b(?:edit|chang|delet|modif|alter|immutable|frozen|read.only)/i;

/** Work that names what a rule excepts may be within it. */
export function withExceptions(rules: Rule[], sentences: Sentence[], source: Statement): Rule[] {
  if (rules.length === 0) return rules;
  const excepted = sentences.flatMap(exceptedIn);
  const leavesOpen = leftOpenBy(sentences, source);
  return rules.map((rule) => ({
    ...rule,
    test: (work) => {
      const hit = rule.test(work);
      if (!hit?.isSure) return hit;
      const { tokens } = hit.sentence;
      return { ...hit, isSure: !asksFor(tokens, excepted) && !leavesOpen(tokens) };
    },
  }));
}

/**
 * A rule against changing "sent invoices" leaves drafts alone, one about other people's things one's own, and the non-goal
 * "more than eight players" six of them.
 */
export function leftOpenBy(sentences: Sentence[], { excludes }: Statement): (work: Token[]) => boolean {
  const isAboutOthers = sentences.some(({ text }) => /\b(?<!each |one )(?:an)?other\b/i.test(text));
  const state = sentences
    .filter(({ text }) => CHANGED.test(text))
    .flatMap(({ tokens }) => tokens.slice(0, 2))
    .find(({ word }) => FINAL.test(word))?.word;
  const drafts = state ? ["draft", stemOf(`un${state}`)] : [];
  const bounds = excludes ? sentences.flatMap(({ text }) => boundsIn(text, true)) : [];
  const isWithin = (bound: Bound, work: Token[]): boolean =>
    quantitiesIn(work.map(({ raw }) => raw).join(" ")).some(
      (one) => one.dimension === bound.dimension && !isPast(bound, one),
    );
  return (work) =>
    bounds.some((bound) => isWithin(bound, work)) ||
    (isAboutOthers && asksFor(work, ["own"]) && !work.some(({ word }) => word.endsWith("other"))) ||
    (asksFor(work, drafts) && !work.some(({ word }) => word === state));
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

function asksFor(tokens: Token[], terms: string[]): boolean {
  return tokens.some(({ term, stance }) => stance === "adds" && terms.includes(term));
}
