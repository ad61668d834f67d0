import { isNegative } from "../language/clauses.ts";
import type { Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { REMOVING, WAIVING } from "../vocabulary/words.ts";
import type { Rule } from "./rule.ts";
import { type Demand, findWaiver } from "./waivers.ts";

/** Safeguards whose names have everyday meanings. */
const EVERYDAY = /^(?:hash|test|consent|sign|privat|backup|audit|free|automat)$/;
/** "Never edited" leaves a thing open to other changes, so it does not demand these. */
const NOT_IMPLIED = /^(?:readon|appendon|ondevic|approv|human)/;
/** What follows one of these in a constraint is demanded. */
const DEMANDING =
  /^(?:must|shall|is|are|always|requires?|needs?|ha(?:s|ve)|carr(?:y|ies)|includes?|pass(?:es)?|gets?|keeps?|via)$/;

/** Rules against doing without what a sentence demands: a safeguard such as encryption, a step, or support for something named. */
export function demandsIn(tokens: Token[], source: Statement, weight: Weight): Rule[] {
  const { safeguards } = lexicon();
  // "Never skip review" wants review, but "never delete entries" demands no entries.
  const wanted = tokens.filter(
    ({ stance, cue }) => stance === "adds" && (!REMOVING.has(cue?.word ?? "") || WAIVING.has(cue?.word ?? "")),
  );
  const isClear = (term: string): boolean => safeguards.has(term) && !EVERYDAY.test(term);
  const supported = termsOf(
    after(wanted, /^(?:supports?|compatible|runs?|works?|ships?)$/).filter(({ isName, product }) => isName || product),
  );
  const prerequisites = termsOf(prerequisitesIn(tokens));
  const demanded = new Set([
    ...termsOf(wanted).filter((term) => (source.kind === "adr" ? isClear(term) : safeguards.has(term))),
    ...termsOf(source.kind === "hard" ? requiredIn(wanted) : after(wanted, /^(?:via|through|must)$/)),
    ...impliedIn(tokens),
    ...prerequisites,
    ...supported,
  ]);
  const stated = tokens
    .filter(({ lacks, term }) => term && !lacks.some((lacked) => demanded.has(lacked)) && term !== "store")
    .map(({ term }) => term);
  return [...demanded].map((term) => {
    const subject = supported.includes(term) ? [] : stated.filter((other) => other !== term);
    const isNamed =
      source.kind === "hard" && tokens.some((token) => token.term === term && /^[A-Z]{4,}$/.test(token.raw));
    const demand: Demand = {
      term,
      subject,
      isClear: isNamed || isClear(term),
      isPrerequisite: prerequisites.includes(term),
    };
    return { source, weight, test: (work) => (work.terms.has(term) ? findWaiver(work, demand) : null) };
  });
}

/** What a sentence says of its subject: the scan and the viruses of "files must be scanned for viruses". */
function requiredIn(tokens: Token[]): Token[] {
  // What is said of every one of a kind is demanded, whatever the verb.
  const isUniversal =
    !tokens.some(({ word }) => DEMANDING.test(word)) && /^(?:every|each|all)$/.test(tokens[0]?.word ?? "");
  // "Users can export their data" is a promise, where "only admins can" is a limit.
  const isPromise = !tokens.some(({ word }) => word === "only" || DEMANDING.test(word));
  const said = isUniversal ? tokens.slice(2) : after(tokens, isPromise ? /^can$/ : DEMANDING);
  // "Attribution is always shown" demands the attribution too.
  const subject = after(tokens.toReversed(), /^(?:always|required|mandatory)$/).filter(({ term }) => term);
  return [...subject.slice(0, 1), ...said].filter(({ word }) => !DEMANDING.test(word) && !/^\d/.test(word));
}

/** The consent of "never without consent", "not until consent is given" and "consent comes before activation". */
function prerequisitesIn(tokens: Token[]): Token[] {
  if (!tokens.some(isNegative)) return after(tokens.toReversed(), /^before$/);
  return after(tokens, /^(?:without|until|unless|before)$/).filter(
    ({ cue, stance }) => cue?.word !== "without" || stance === "adds",
  );
}

/** "Never in plain text" demands encryption. */
function impliedIn(tokens: Token[]): string[] {
  return tokens
    .filter((token, at) => isNegative(token) && tokens.indexOf(token.cue as Token) < at)
    .flatMap(({ lacks }) => lacks.filter((term) => !NOT_IMPLIED.test(term)));
}

function after(tokens: Token[], word: RegExp): Token[] {
  const at = tokens.findIndex((token) => word.test(token.word));
  return at < 0 ? [] : tokens.slice(at + 1);
}

function termsOf(tokens: Token[]): string[] {
  const { safeguards, common } = lexicon();
  // Of "an editor's approval" it is the approval that is demanded.
  return tokens
    .filter(
      ({ term }, at) => safeguards.has(term) || !/^(?:approval|consent|permission)$/.test(tokens[at + 1]?.word ?? ""),
    )
    .map(({ term }) => term)
    .filter((term) => term && (safeguards.has(term) || term === "check" || !common.has(term)));
}
