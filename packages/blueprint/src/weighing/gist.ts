import { boundsIn } from "../language/bounds.ts";
import { clausesOf, givesReason, isNegative } from "../language/clauses.ts";
import { isNumber } from "../language/quantities.ts";
import type { Sentence } from "../language/stance.ts";
import { type Token, termsOf } from "../language/tokens.ts";
import { exceptedIn, leftOpenBy } from "../rules/exceptions.ts";
import { generalRarityOf } from "../rules/rarity.ts";
import type { Setting } from "../rules/rule.ts";
import type { Statement } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { type Claim, claimOf } from "./claims.ts";

/** A binding statement as the terms by which work is weighed against it. */
export interface Gist {
  source: Statement;
  /** How much it tells that work has each of its terms. */
  weights: ReadonlyMap<string, number>;
  /** Its terms, by their stance. What a superseded decision wanted is unwanted. */
  unwanted: string[];
  wanted: string[];
  claims: Claim[];
  /** Of all its claims. */
  denied: string[];
  affirmed: string[];
  /** What it names after "except". */
  excepted: string[];
  leavesOpen(tokens: Token[]): boolean;
  numbers: string[];
  /** Its numbers are limits, which a test of their own compares. */
  hasBounds: boolean;
  /** The terms and grammar words that say the contrary of its own. */
  contrary: ReadonlySet<string>;
  saysOnly: boolean;
}

/** Keeps the work on a statement of any length bounded. */
const MOST_SENTENCES = 20;

export function gistOf(source: Statement, all: Sentence[], setting: Setting): Gist {
  const sentences = all.slice(0, MOST_SENTENCES);
  const isInForce = source.status === "accepted";
  const tokens = sentences.flatMap(({ tokens }) => tokens);
  const terms = termsOf(tokens);
  const headline = new Set(source.excludes ? sentences[0]?.tokens : []);
  const unwanted = termsOf(
    tokens.filter((token) => (isInForce ? isNegative(token) || headline.has(token) : token.stance === "adds")),
  );
  const claims = sentences
    .flatMap(({ tokens }) => clausesOf(tokens))
    .filter((clause) => !givesReason(clause))
    .map((clause, at) => claimOf(clause, source.excludes && at === 0))
    .map((claim) => (isInForce ? claim : { ...claim, affirmed: [], topic: [], means: [] }));
  return {
    source,
    weights: new Map(terms.map((term) => [term, weightOf(term, setting)])),
    unwanted,
    wanted: terms.filter((term) => !unwanted.includes(term)),
    claims,
    denied: [...new Set(claims.flatMap(({ denied }) => denied))],
    affirmed: [...new Set(claims.flatMap(({ affirmed }) => affirmed))],
    excepted: source.excludes ? [] : sentences.filter(({ text }) => /\bexcept\b/i.test(text)).flatMap(exceptedIn),
    leavesOpen: leftOpenBy(sentences, source),
    numbers: numbersIn(tokens),
    hasBounds: sentences.some(({ text }) => boundsIn(text, source.excludes).length > 0),
    contrary: contraryOf(isInForce ? tokens : []),
    saysOnly: tokens.some(({ word }) => word === "only"),
  };
}

export function numbersIn(tokens: Token[]): string[] {
  return termsOf(tokens.filter(({ word }) => isNumber(word)));
}

function contraryOf(tokens: Token[]): Set<string> {
  const own = tokens.filter((token) => !isNegative(token)).map(({ term, word }) => term || word);
  const opposed = lexicon().contraries.filter(({ stated }) => own.some((term) => stated.has(term)));
  return new Set(opposed.flatMap(({ contrary }) => [...contrary]).filter((term) => !own.includes(term)));
}

/** A word tells less for each further statement that has it. */
function weightOf(term: string, setting: Setting): number {
  return (0.1 + generalRarityOf(term, setting)) / (setting.statementsWith.get(term) ?? 1) ** 0.6;
}
