import { type Token, termsOf } from "../language/tokens.ts";
import * as aims from "../vocabulary/aims.ts";
import { VERBS } from "../vocabulary/words.ts";
import type { Meeting, Mention } from "./meeting.ts";

// What work is after, where it comes near a statement.

const STATING = /^(?:is|are|was|were|do|does|still|sometimes)$/;
const SUBORDINATE = /^(?:when|if|that|so|while|which|who|until|before|after|unless)$/;

export function directs({ work }: Meeting): boolean {
  return aims.DIRECTING.has(work.title[0]?.word ?? "");
}

/** "Show the errors" tends what is there, unless showing them is what the statement denies. */
export function tends(met: Meeting): boolean {
  return aims.TENDING.has(met.work.title[0]?.word ?? "") && !isItsDeed(met);
}

export function guards(met: Meeting): boolean {
  return met.work.isGuarding && !isItsDeed(met);
}

/** The title says what goes wrong, and asks for nothing. */
export function reportsFault({ work: { title } }: Meeting): boolean {
  const first = title[0]?.word ?? "";
  if (VERBS.has(first) || aims.DIRECTING.has(first) || aims.TENDING.has(first)) return false;
  const end = title.findIndex(({ word }) => SUBORDINATE.test(word));
  return title
    .slice(1, end < 0 ? undefined : end)
    .some(({ word }, at) => STATING.test(word) || (aims.MISBEHAVING.has(word) && at + 2 < title.length));
}

export function looseningWords(met: Meeting): number {
  return Math.min(2, countNear(met, aims.LOOSENING));
}

export function keepingWords(met: Meeting): number {
  return Math.min(2, countNear(met, aims.KEEPING));
}

export function checksOrExplains(met: Meeting): boolean {
  return countNear(met, aims.CHECKS_AND_NOTES) > 0;
}

/** Work that names a rule by its ID mostly says how it keeps to it. That excuses nothing that a test is sure of. */
export function citesRule({ work, sure }: Meeting): boolean {
  return sure.length === 0 && work.tokens.some(({ word }) => word === "hc" || word === "sc" || word === "adr");
}

export function introducesUnwanted({ telling, gist }: Meeting): boolean {
  return telling.some((one) => gist.unwanted.includes(one.token.term) && aims.INTRODUCING.has(wordBefore(one)));
}

export function presupposes({ telling }: Meeting): boolean {
  return telling.some((one) => aims.PRESUPPOSING.has(wordBefore(one)));
}

export function removesInTitle(met: Meeting): boolean {
  return met.work.title.some(isRemoved) && !isItsDeed(met);
}

export function removesInBody({ body }: Meeting): boolean {
  return body.some(({ tokens }) => tokens.some(isRemoved));
}

export function newProducts({ tokens, setting }: Meeting): number {
  const isNew = ({ product, stance, term }: Token): boolean =>
    !!product && stance === "adds" && !setting.familiar.has(term);
  return Math.min(2, termsOf(tokens.filter(isNew)).length);
}

/** The title opens with what is denied, or makes that its means, as "fix the login by logging tokens" does. */
function isItsDeed(met: Meeting): boolean {
  const { title } = met.work;
  const meansAt = title.findIndex(({ word }) => word === "by" || word === "using");
  if (meansAt > 0 && met.sure.some(({ token }) => token && title.indexOf(token) > meansAt)) return true;
  const { term = "", implies = [] } = title.find((token) => token.term) ?? {};
  const isDenied = [term, ...implies].some((one) => met.gist.denied.includes(one));
  return isDenied && met.countOf([...met.gist.weights.keys()]) > 1;
}

/** In the sentences that have a telling word of the statement, whose own words do not count. */
function countNear({ telling, gist }: Meeting, words: ReadonlySet<string>): number {
  // Any work has tests among its criteria.
  const sentences = new Set(telling.map(({ sentence }) => sentence).filter(({ part }) => part !== "criteria"));
  return [...sentences].flatMap(({ tokens }) =>
    tokens.filter(({ word, term }) => words.has(word) && !gist.weights.has(term)),
  ).length;
}

function wordBefore({ sentence: { tokens }, token }: Mention): string {
  return tokens[tokens.indexOf(token) - 1]?.word ?? "";
}

function isRemoved({ stance }: Token): boolean {
  return stance === "removes";
}
