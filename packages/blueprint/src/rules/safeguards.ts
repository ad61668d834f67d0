import { clausesOf, isNegative } from "../language/clauses.ts";
import { lexicon } from "../language/lexicon.ts";
import { says, type Token } from "../language/tokens.ts";
import * as words from "../language/words.ts";
import type { Statement, Weight } from "../types.ts";
import { bestHit, type Reading, type Rule } from "./rule.ts";

/** Words with everyday meanings, which count only in work about the rule's own subject. */
const EVERYDAY = new Set(["hash", "test", "eu", "consent", "signatur", "sign", "privat", "backup", "audit"]);
/** These may follow a safeguard's name and leave it the subject: "the auth check". */
const ITS_PARTS =
  /^(?:checks?|requirements?|steps?|middleware|guard|verification|validation|support|mode|log|logs|logging|trail|prompt|layer|entirely|altogether|required|needed|optional|disabled|skipped|removed|bypassed|\d.*)$/;
const REQUIRING = /^(?:requires?|needs?|ha(?:s|ve)|carr(?:y|ies)|includes?|pass(?:es)?|gets?)$/;
const CONDITIONS = /^(?:if|when|whenever|unless|who|redirects?|redirected)$/;

/** Rules against doing without what a sentence demands: a safeguard such as encryption, or support for something named. */
export function safeguardsIn(tokens: Token[], source: Statement, weight: Weight): Rule[] {
  const { safeguards, common } = lexicon();
  const wanted = tokens.filter(({ stance }) => stance === "adds");
  const supportAt = wanted.findIndex(({ word }) => /^(?:supports?|compatible|runs?|works?)$/.test(word));
  const demanded = new Set([
    ...wanted.map(({ term }) => term).filter((term) => safeguards.has(term)),
    ...(source.kind === "hard" ? requiredIn(wanted).filter((term) => !common.has(term)) : []),
    // "Never without consent" demands it.
    ...wanted.filter(({ cue, term }) => cue?.word === "without" && term && !common.has(term)).map(({ term }) => term),
    ...tokens.filter(isNegative).flatMap(({ lacks }) => lacks),
    ...(supportAt < 0
      ? []
      : wanted
          .slice(supportAt)
          .filter(({ isName, product }) => isName || product)
          .map(({ term }) => term)),
  ]);
  const subject = tokens
    .filter(({ lacks, term }) => lacks.length === 0 && term !== "store")
    .map(({ term }) => term)
    .filter((term) => term && !demanded.has(term) && (!common.has(term) || term === "data"));
  return [...demanded].map((term) => ({ source, weight, test: (work) => test(work, term, subject) }));
}

/** The last word of what a sentence requires: the token of "routes require a bearer token". */
function requiredIn(tokens: Token[]): string[] {
  const verbAt = tokens.findIndex(({ word }) => REQUIRING.test(word));
  const rest = verbAt < 0 ? [] : tokens.slice(verbAt + 1);
  const isHead = ({ term }: Token, index: number): boolean => term !== "" && !rest[index + 1]?.term;
  const endAt = rest.findIndex(({ word }) => words.PREPOSITIONS.has(word) || words.BOUNDARIES.has(word));
  return rest.filter((token, index) => isHead(token, index) && (endAt < 0 || index < endAt)).map(({ term }) => term);
}

function test(work: Reading, safeguard: string, subject: string[]): ReturnType<Rule["test"]> {
  if (!work.terms.has(safeguard)) return null;
  // Work that is named for adding a safeguard describes its absence too.
  const isAdding =
    work.title.some((token) =>
      token.stance === "adds" ? token.term === safeguard : token.lacks.includes(safeguard),
    ) && /^(?:add|require|enforce|enable|reject|block|encrypt|hash|validate|fix|stop)/.test(work.title[0]?.word ?? "");
  return bestHit(work, ({ tokens, part }) => {
    if (isAdding && part !== "title") return null;
    const isOnSubject =
      subject.length === 0 || [...tokens, ...work.title].some((token) => subject.some((term) => says(token, term)));
    const isHandled = tokens.some(({ word }) => words.PREVENTING.has(word) || word.startsWith("redirect"));
    for (const clause of clausesOf(tokens)) {
      const dropped = clause.find((token, index) => says(token, safeguard) && isGivenUp(token, clause, index));
      const lacking = clause.find(({ lacks, stance }) => stance === "adds" && lacks.includes(safeguard));
      const token = dropped ?? lacking;
      if (!token || (isHandled && token.stance !== "removes")) continue;
      const isHedged = token.stance !== "removes" && clause.some(({ word }) => CONDITIONS.test(word));
      const isNamed = token === dropped ? token.term === safeguard : /^(?:un|ir)/.test(token.word);
      const isPlain = isNamed && lexicon().safeguards.has(safeguard) && !EVERYDAY.has(safeguard);
      return {
        token,
        isSure: !isHedged && (isPlain || (isOnSubject && (token !== dropped || token.term === safeguard))),
      };
    }
    return null;
  });
}

/** In "remove auth" it is; in "remove the auth banner" and "drop old rows from the audit log" it is not. */
function isGivenUp(token: Token, clause: Token[], index: number): boolean {
  const { cue } = token;
  if (
    !cue ||
    !isNegative(token) ||
    words.PREVENTING.has(cue.word) ||
    words.MOVING.has(cue.word) ||
    words.REPLACING.has(cue.word)
  )
    return false;
  const next = clause[index + 1];
  const between = clause.slice(clause.indexOf(cue) + 1, index);
  const isDirect = between.every(
    ({ word }, at) =>
      !words.SPARE.has(word) && (!words.PREPOSITIONS.has(word) || !between.slice(0, at).some(({ term }) => term)),
  );
  return isDirect && (!next?.term || ITS_PARTS.test(next.word));
}
