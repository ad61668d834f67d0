import { isCue, isNegative } from "../language/clauses.ts";
import { says, type Token } from "../language/tokens.ts";
import type { Reading, Setting } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { isSubjectMatter, subjectTerms } from "../rules/subject.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { MOVING, REPLACING } from "../vocabulary/words.ts";

/** Work that says one of these loosens something, perhaps a rule that it does not name. */
const LOOSENING =
  /^(?:without|skip|bypass|instead-of|optional|disable|turn-off|regardless|any|anyone|everyone|other|another|automatically|too|directly|always|forever|permanently|unlimited)$/;

/** One word in common is chance, unless it is half of all that the title says. */
export function serves(work: Reading, goal: ReadonlySet<string>): boolean {
  const shared = sharedWith(work, goal);
  if (!shared.some((term) => work.title.some((token) => says(token, term)))) return false;
  return shared.length > 1 || [...subjectTerms(work.title)].filter((term) => !lexicon().upkeep.has(term)).length <= 2;
}

function sharedWith(work: Reading, goal: ReadonlySet<string>): string[] {
  const shared: string[] = [];
  for (const term of goal) if (work.terms.has(term)) shared.push(term);
  return shared;
}

/**
 * The words that keep work from being called aligned. A violation may be told in any words, so all of the work must be
 * accounted for: it may lack only everyday words, and fewer of them than it has from the goals.
 */
export function unexplainedIn(work: Reading, { subjects, setting }: Rulebook, upholds: boolean): string[] {
  const { everyday, upkeep } = lexicon();
  // Work that carries a rule out is bound to name what it removes.
  const removed = subjectTerms(upholds ? work.title.filter(isNegative) : []);
  const said = work.tokens.filter(({ term }) => !removed.has(term) && !setting.ownName.has(term));
  const matter = said.filter((token) => isSubjectMatter(token) && !upkeep.has(token.term));
  const unknown = matter.filter(
    (token) => !isIn(token, token.product ? setting.approved : setting.aims) && !(upholds && isCue(token)),
  );
  const suspect = [
    ...said.filter((token) => LOOSENING.test(token.word) || (!upholds && takesAway(token))),
    ...unknown.filter((token) => !everyday.has(token.term) || isStranger(token)),
  ];
  if (suspect.length > 0) return rawOf(suspect);
  const aimed = subjectTerms(matter.filter((token) => isIn(token, setting.aims)));
  if (unknown.length > 0 && subjectTerms(unknown).size >= aimed.size + removed.size) return rawOf(unknown);
  const distinct = [...new Map(said.map((token) => [`${token.term} ${token.phrase}`, token])).values()];
  return rawOf(subjects.flatMap((terms) => nearTo(terms, distinct, setting)));
}

function takesAway(token: Token): boolean {
  return token.stance !== "adds" || isCue(token) || REPLACING.has(token.word) || MOVING.has(token.word);
}

/** Two words of a rule are near it, and so is one that no goal has. */
function nearTo(rule: ReadonlySet<string>, said: Token[], { aims }: Setting): Token[] {
  const near = said.filter((token) => isIn(token, rule) || token.lacks.some((term) => rule.has(term)));
  return new Set(near.map(({ term }) => term)).size > 1 ||
    near.some((token) => isSubjectMatter(token) && !isIn(token, aims))
    ? near
    : [];
}

/** A product, a name, or a feature of the kind that projects rule out. */
function isStranger({ product, isName, term, phrase, implies }: Token): boolean {
  const { topics, deeds, everyday } = lexicon();
  const isSign = implies.some((one) => one !== term && topics.has(one) && !deeds.has(one));
  return product !== null || isName || isSign || (topics.has(phrase) && !everyday.has(term));
}

function isIn({ term, implies }: Token, terms: ReadonlySet<string>): boolean {
  return terms.has(term) || implies.some((one) => terms.has(one));
}

function rawOf(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ raw }) => raw))];
}
