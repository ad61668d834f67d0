import { lexicon } from "../language/lexicon.ts";
import { says, type Token } from "../language/tokens.ts";
import type { Setting } from "./rule.ts";

/** How many other words may stand among those of a phrase. */
const SLACK = 5;

/** Wherever they stand, these mean that data leaves the machine. */
const OUTWARD = new Set(["offdevic", "network", "cloud"]);

/** "Offline mode" is about being offline. */
const PADDING =
  /^(?:modes?|replacement|integrations?|platforms?|systems?|tools?|tooling|engine|suite|management|processing|layer|code)$/;

/** A run of words from a rule, with how much each one tells. */
export interface Phrase {
  terms: string[];
  /** Neither common nor part of what the project does. */
  telling: string[];
  /** Products and fields, any one of which stands for the whole phrase. */
  decisive: string[];
  isCommon: boolean;
  isPlural: boolean;
}

export function phraseOf(written: Token[], { approved, ownName }: Setting): Phrase {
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
    telling: [...new Set([...terms.filter(isTelling), ...decisive])],
    decisive,
    isCommon: terms.every(isPlain),
    isPlural: tokens.at(-1)?.word.endsWith("s") === true,
  };
}

/** The token at which `tokens` say the phrase. Only those that `counts` accepts take part. */
export function findPhrase(
  { terms, telling, decisive }: Phrase,
  tokens: Token[],
  counts: (token: Token) => boolean,
): Token | null {
  const named =
    decisive.length > 0 && tokens.find((token) => counts(token) && decisive.some((term) => says(token, term)));
  if (named) return named;
  const places = terms.map((term) =>
    tokens.flatMap((token, index) => (counts(token) && says(token, term) ? index : [])),
  );
  const [anchors = [], ...others] = places;
  const reach = telling.length > 0 ? terms.length + SLACK : terms.length;
  const whole = anchors.find((anchor) =>
    others.every((found) => found.some((index) => Math.abs(index - anchor) <= reach)),
  );
  if (whole !== undefined) return tokens[whole] ?? null;
  if (terms.length < 3) return null;
  // Of a long phrase, two words will do if both tell, or if one does and they stand together.
  for (const [first, found] of places.entries()) {
    for (let second = first + 1; second < terms.length; second++) {
      const tells = [terms[first], terms[second]].filter((term) => telling.includes(term ?? "")).length;
      const isNear = (index: number, other: number): boolean =>
        tells === 2
          ? Math.abs(other - index) <= SLACK
          : tells === 1 && terms.length === 3 && (other === index || other === index + 1);
      const pair = found.find((index) => places[second]?.some((other) => isNear(index, other)));
      if (pair !== undefined) return tokens[pair] ?? null;
    }
  }
  return null;
}
