import { lexicon } from "../language/lexicon.ts";
import { says, type Token } from "../language/tokens.ts";
import { isEnough, RARITY, rarityOf } from "./rarity.ts";
import type { Setting } from "./rule.ts";

/** How many other words may stand among those of a phrase. */
const SLACK = 5;

/** Wherever they stand, these mean that data leaves the machine. */
const OUTWARD = new Set(["offdevic", "network", "cloud"]);

/** "Offline mode" is about being offline. */
const PADDING =
  /^(?:modes?|replacement|integrations?|platforms?|systems?|tools?|tooling|engine|suite|management|processing|layer|code)$/;

/** Without one of these a phrase is another thing: "third-party analytics" leaves room for one's own. */
export const QUALIFIERS = ["thirdparti", "own"];

/** A run of words from a rule, with how much each one tells. */
export interface Phrase {
  terms: string[];
  rarities: number[];
  /** Neither common nor part of what the project does. */
  telling: string[];
  /** Products and fields, any one of which stands for the whole phrase. */
  decisive: string[];
  isCommon: boolean;
  isPlural: boolean;
}

export function phraseOf(written: Token[], setting: Setting): Phrase {
  const { approved, ownName } = setting;
  const { common, topics } = lexicon();
  const isPlain = (term: string): boolean => common.has(term) || ownName.has(term) || /^\d/.test(term);
  const [first, last] = written;
  const isPadded =
    written.length === 2 &&
    first &&
    PADDING.test(last?.word ?? "") &&
    !isPlain(first.term) &&
    !approved.has(first.term);
  const tokens = isPadded ? [first] : written;
  const terms = [...new Set(tokens.map(({ term }) => term))];
  const isTelling = (term: string): boolean => !isPlain(term) && !approved.has(term);
  // "Third-party analytics" leaves room for one's own.
  const isWholeField = !terms.includes("thirdparti");
  const isVersioned = terms.some((term) => /^\d/.test(term));
  const isOnlyNews = (term: string): boolean => terms.every((other) => other === term || isPlain(other));
  const named = tokens.filter(
    ({ product, term, isName }) =>
      product ||
      (OUTWARD.has(term) && isOnlyNews(term)) ||
      (isWholeField && topics.has(term)) ||
      (isName && terms.length <= 2),
  );
  const decisive = named
    .map(({ term }) => term)
    .filter((term) => terms.length === 1 || (isTelling(term) && !isVersioned));
  return {
    terms,
    rarities: terms.map((term) => rarityOf(term, setting)),
    telling: [...new Set([...terms.filter(isTelling), ...decisive])],
    decisive,
    isCommon: terms.every(isPlain),
    isPlural: tokens.at(-1)?.word.endsWith("s") === true,
  };
}

/**
 * The token at which `tokens` say the phrase, or enough of it: a fair share of its weight, in at least `leastWords` words.
 * Only those that `counts` accepts take part.
 */
export function findPhrase(
  { terms, rarities, telling, decisive }: Phrase,
  tokens: Token[],
  counts: (token: Token) => boolean,
  leastWords = 2,
): Token | null {
  const named =
    decisive.length > 0 && tokens.find((token) => counts(token) && decisive.some((term) => says(token, term)));
  if (named) return named;
  const reach = telling.length > 0 ? terms.length + SLACK : terms.length + 1;
  const isAnchor = (anchor: Token, index: number): boolean => {
    if (!counts(anchor) || !terms.some((term) => says(anchor, term))) return false;
    const near = tokens.slice(index, index + reach + 1).filter(counts);
    const isSaid = (term = ""): boolean => near.some((token) => says(token, term));
    if (QUALIFIERS.some((term) => terms.includes(term) && !isSaid(term))) return false;
    const said = rarities.filter((_, at) => isSaid(terms[at]));
    const tells = Math.max(...said) >= (leastWords > 1 ? RARITY.everyday : RARITY.ours);
    return said.length === terms.length || (said.length >= leastWords && tells && isEnough(said, rarities));
  };
  return tokens.find(isAnchor) ?? null;
}
