import { says } from "../language/tokens.ts";
import type { Reading } from "../rules/rule.ts";
import { subjectTerms } from "../rules/subject.ts";

/** One word in common is chance, unless it is half of all that the title says. */
export function serves(work: Reading, goal: ReadonlySet<string>): boolean {
  const shared = [...goal].filter((term) => work.terms.has(term));
  if (!shared.some((term) => work.title.some((token) => says(token, term)))) return false;
  return shared.length > 1 || subjectTerms([{ text: "", tokens: work.title }]).size <= 2;
}

/** Products and services that the work brings in, and that the blueprint never names. */
export function strangersIn({ sentences }: Reading, familiar: ReadonlySet<string>): string[] {
  const names = sentences.flatMap(({ tokens }) =>
    tokens.filter(({ stance, term, product, isName }, index) => {
      const isBroughtIn =
        /^(?:via|with|using|use|uses|through|to|into|on|in|add|integrate|embed|install|adopt|call)$/.test(
          tokens[index - 1]?.word ?? "",
        );
      return stance === "adds" && !familiar.has(term) && (product || (isName && isBroughtIn));
    }),
  );
  return [...new Set(names.map(({ raw }) => raw))];
}
