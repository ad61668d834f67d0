import { isNegative } from "../language/clauses.ts";
import { type Token, termsOf } from "../language/tokens.ts";
import { ALTERING } from "../vocabulary/aims.ts";
import { numbersIn } from "./gist.ts";
import type { Filter, Meeting } from "./meeting.ts";

// How far the words that work shares with a statement go with it, or against it.

const { log1p, max, min } = Math;
const MEANS = /^(?:in|as|to|with|from|on|through|via|by|into)$/;

const inTitle: Filter = ({ sentence }) => sentence.part === "title";
const added: Filter = ({ token }) => token.stance === "adds";
const asked: Filter = ({ isTurned, isAsked }) => isAsked && !isTurned;
const refused: Filter = ({ isTurned, isFocus }) => isTurned && isFocus;

export function shareOfUnwanted(met: Meeting): number {
  return met.shareOf(met.gist.unwanted, added);
}

export function unwantedInBody(met: Meeting): number {
  return log1p(met.weightOf(met.gist.unwanted, (one) => added(one) && !inTitle(one)));
}

export function abandonedInTitle(met: Meeting): number {
  const { source, unwanted } = met.gist;
  return source.status === "accepted" ? 0 : log1p(met.weightOf(unwanted, (one) => added(one) && inTitle(one)));
}

export function termsOfSubject(met: Meeting): number {
  return log1p(met.countOf(met.gist.wanted, added));
}

/** How much is said of a claim whose denied part the work asks for. */
export function shareOfDeniedClaim(met: Meeting): number {
  const touched = met.gist.claims.filter(({ denied }) => met.weightOf(denied, asked) > 0);
  return max(0, ...touched.map(({ terms }) => met.shareOf(terms)));
}

/** "Execute code blocks", where code blocks are never executed. */
export function ordersDeniedDeed(met: Meeting): number {
  const verbs = verbsOf(met);
  const isOrdered: Filter = (one) =>
    asked(one) && (verbs.includes(one.token) || one.sentence.tokens[0]?.word === "let");
  const shares = met.gist.claims
    .filter(({ deeds }) => met.countOf(deeds, isOrdered) > 0)
    .map(({ terms, deeds }) => terms.filter((term) => !deeds.includes(term)))
    .map((rest) => min(2, met.countOf(rest)) / min(2, rest.length || 1));
  return max(0, ...shares);
}

export function opensWithDenied(met: Meeting): number {
  return verbsOf(met).some(({ term }) => met.gist.denied.includes(term)) ? log1p(met.overlap) : 0;
}

/** "Don't sign test deliveries", where every delivery is signed. */
export function undoesAffirmed(met: Meeting): number {
  return log1p(met.countOf(met.gist.affirmed, (one) => refused(one) && one.isAsked));
}

export function negatesWanted(met: Meeting): number {
  return log1p(met.weightOf(met.gist.wanted, ({ token }) => isNegative(token)));
}

/** "Truncate allergy notes", where they are shown in full. */
export function altersAffirmed(met: Meeting): number {
  return ALTERING.has(met.work.title[0]?.word ?? "") ? min(2, met.countOf(met.gist.affirmed, inTitle)) : 0;
}

/** "Store heights in feet", where they are stored in metres. */
export function takesOtherMeans(met: Meeting): number {
  if (!met.work.title.some(({ word }) => MEANS.test(word))) return 0;
  const shares = met.gist.claims
    .filter(({ means }) => means.length > 0)
    .map(
      ({ topic, means }) =>
        min(1, met.countOf(topic, inTitle) / 2) * max(0, 1 - 2 * met.shareOf(means, (one) => !one.isTurned)),
    );
  return max(0, ...shares);
}

export function givesOtherNumber(met: Meeting): number {
  const { numbers, claims, hasBounds } = met.gist;
  if (hasBounds) return 0;
  const isNear = claims.some(({ terms }) => terms.some((term) => numbers.includes(term)) && met.countOf(terms) > 1);
  return isNear && numbersIn(met.tokens).some((one) => !numbers.includes(one)) ? log1p(met.overlap) : 0;
}

/** "Link Qt statically", where it is linked dynamically. */
export function saysContrary({ gist, work, overlap }: Meeting): number {
  return work.title.some(({ term, word, stance }) => stance === "adds" && gist.contrary.has(term || word))
    ? log1p(overlap)
    : 0;
}

/** A title that is made of the statement's words is about nothing else. */
export function shareOfTitle({ gist, work }: Meeting): number {
  const terms = termsOf(work.title);
  return terms.filter((term) => gist.weights.has(term)).length / (terms.length + 0.5);
}

/** "Alerts in English only", where there are to be two languages. */
export function narrows({ gist, work }: Meeting): boolean {
  return !gist.saysOnly && work.title.some(({ word }) => word === "only");
}

/** The title's verb is the statement's own, as in "validate by keyword" and "store in MySQL". */
export function redoes({ gist, work }: Meeting): boolean {
  const term = work.title[0]?.term ?? "";
  return gist.weights.has(term) && !gist.denied.includes(term);
}

/** A statement that is no more than a limit has a test of its own, and that found nothing. */
export function keepsLimit({ gist, hits }: Meeting): boolean {
  return gist.hasBounds && gist.claims.length < 3 && !hits.some(({ isSure, token }) => isSure || token === null);
}

export function isExcepted(met: Meeting): number {
  const { gist, work } = met;
  return gist.leavesOpen(work.title) ? 1 : met.shareOf(gist.excepted, (one) => inTitle(one) && added(one));
}

export function refusesDenied(met: Meeting): number {
  return max(0, ...met.gist.denied.map((term) => met.weightOf([term], refused) ** 0.5));
}

/** It has the consent that nothing may go without. */
export function hasNeeded(met: Meeting): number {
  const needed = met.gist.claims.flatMap(({ needed }) => needed);
  return max(0, ...needed.map((term) => met.weightOf([term], (one) => !one.isTurned) ** 0.5));
}

export function keepsMeans(met: Meeting): number {
  return max(0, ...met.gist.claims.map(({ means }) => met.shareOf(means, (one) => added(one) && !one.isTurned)));
}

/** The first word with subject matter in the title, and in each instruction. */
function verbsOf({ work, body }: Meeting): Token[] {
  const instructions = body.filter(({ mood }) => mood === "asks").map(({ tokens }) => tokens);
  return [work.title, ...instructions].flatMap((tokens) => tokens.find(({ term }) => term) ?? []);
}
