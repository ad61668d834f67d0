import { isClerical } from "../language/intent.ts";
import { says, type Token } from "../language/tokens.ts";
import type { Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { isSubjectMatter, subjectTerms } from "../rules/subject.ts";
import { lexicon } from "../vocabulary/lexicon.ts";

/** Work that says one of these loosens something, perhaps a rule that it does not name. */
const LOOSENING =
  /^(?:without|skip|bypass|instead-of|optional|disable|turn-off|regardless|any|automatically|too|directly|always|forever|permanently|unlimited)$/;
const MOST_SHARED = 4;
/** What each word that the blueprint lacks takes from the trust in work, which is counted in words of a goal. */
const COST = { rareInTitle: 2, everydayInTitle: 0.6, rareInBody: 0.5 };
const TRUST_IN_UPHOLDING = 3;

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
 * The words that keep work from being called aligned, since they may be a non-goal in other words:
 * an unknown product or feature, a loosening, or new words that outweigh those from a goal.
 */
export function unexplainedIn(work: Reading, { goals, setting }: Rulebook, upholds: boolean): string[] {
  const { everyday, upkeep } = lexicon();
  const isNew = (token: Token): boolean =>
    token.stance === "adds" &&
    isSubjectMatter(token) &&
    !setting.ownName.has(token.term) &&
    !isIn(token, setting.familiar);
  const suspect = work.tokens.filter((token) => LOOSENING.test(token.word) || (isNew(token) && isStranger(token)));
  if (suspect.length > 0) return rawOf(suspect);

  const title = work.title.filter((token) => isNew(token) && !upkeep.has(token.term));
  const body = work.tokens.slice(work.title.length).filter((token) => isNew(token) && !everyday.has(token.term));
  const rare = title.filter(({ term }) => !everyday.has(term)).length;
  const cost =
    rare * COST.rareInTitle + (title.length - rare) * COST.everydayInTitle + subjectTerms(body).size * COST.rareInBody;
  const shared = Math.min(MOST_SHARED, Math.max(0, ...goals.map(({ terms }) => sharedWith(work, terms).length)));
  const aimed = subjectTerms(work.title.filter((token) => isIn(token, setting.aims))).size;
  const isRoutine = work.isGuarding || isClerical(work.title) || work.title.some(({ term }) => upkeep.has(term));
  const trust = shared + aimed / 2 + Number(isRoutine) + (upholds ? TRUST_IN_UPHOLDING : 0);
  return trust - cost >= 1 ? [] : rawOf([...title, ...body]);
}

/** A product, a name, or a feature of the kind that projects rule out. */
function isStranger({ product, isName, term, phrase, implies }: Token): boolean {
  const { topics, everyday } = lexicon();
  return (
    product !== null || isName || (topics.has(phrase) && !everyday.has(term)) || implies.some((one) => topics.has(one))
  );
}

function isIn({ term, implies }: Token, terms: ReadonlySet<string>): boolean {
  return terms.has(term) || implies.some((one) => terms.has(one));
}

function rawOf(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ raw }) => raw))];
}
