import { lexicon } from "../language/lexicon.ts";
import { says, type Token } from "../language/tokens.ts";
import { RARITY, sumOf } from "../rules/rarity.ts";
import type { Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { subjectTerms } from "../rules/subject.ts";

/** One word in common is chance, unless it is half of all that the title says. */
export function serves(work: Reading, goal: ReadonlySet<string>): boolean {
  const shared: string[] = [];
  for (const term of goal) if (work.terms.has(term)) shared.push(term);
  if (!shared.some((term) => work.title.some((token) => says(token, term)))) return false;
  return (
    shared.length > 1 ||
    [...subjectTerms([{ text: "", tokens: work.title }])].filter((term) => !lexicon().upkeep.has(term)).length <= 2
  );
}

/**
 * Words of the title that may be a non-goal in other words: a rare one that the blueprint never speaks well of,
 * or all those that no goal has, once they outweigh the rest.
 */
export function unexplainedIn({ title }: Reading, { goals, familiar }: Rulebook): string[] {
  const subject = subjectTerms([{ text: "", tokens: title }]);
  const said = title.filter(({ term }) => subject.has(term));
  const isIn = ({ term, implies }: Token, terms: ReadonlySet<string>): boolean =>
    terms.has(term) || implies.some((one) => terms.has(one));
  const unexplained = said.filter(
    (token) => !(token.product && familiar.has(token.term)) && !goals.some(({ terms }) => isIn(token, terms)),
  );
  const explained = Math.max(0, ...goals.map(({ terms }) => said.filter((token) => isIn(token, terms)).length));
  const doubt = sumOf(unexplained.map(({ term }) => noveltyOf(term)));
  // One word of a goal explains only work that does no more than keep it up.
  const others = said.filter(({ term }) => !lexicon().upkeep.has(term));
  if (explained < 2 && others.length > 1)
    return (unexplained.length > 0 ? unexplained : others.slice(1)).map(({ raw }) => raw);
  const isForeign = ({ term, implies }: Token): boolean =>
    noveltyOf(term) === RARITY.rare && ![term, ...implies].some((one) => familiar.has(one));
  return (doubt >= explained ? unexplained : unexplained.filter(isForeign)).map(({ raw }) => raw);
}

function noveltyOf(term: string): number {
  const { upkeep, everyday } = lexicon();
  return upkeep.has(term) ? RARITY.common : everyday.has(term) ? RARITY.everyday : RARITY.rare;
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
