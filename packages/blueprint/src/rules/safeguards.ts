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
/** What follows one of these in a constraint is demanded. */
const DEMANDING =
  /^(?:must|shall|is|are|always|requires?|needs?|ha(?:s|ve)|carr(?:y|ies)|includes?|pass(?:es)?|gets?|keeps?|via)$/;
/** Users delete things as a matter of course, which drops no safeguard. */
const DELETING = /^(?:delet|purg|cancel|strip)/;
const CONDITIONS = /^(?:if|when|whenever|unless|who|redirects?|redirected)$/;

/** Rules against doing without what a sentence demands: a safeguard such as encryption, or support for something named. */
export function safeguardsIn(tokens: Token[], source: Statement, weight: Weight): Rule[] {
  const { safeguards, common } = lexicon();
  const wanted = tokens.filter(({ stance }) => stance === "adds");
  const supportAt = wanted.findIndex(({ word }) => /^(?:supports?|compatible|runs?|works?)$/.test(word));
  const supported =
    supportAt < 0
      ? []
      : wanted
          .slice(supportAt)
          .filter(({ isName, product }) => isName || product)
          .map(({ term }) => term);
  const demanded = new Set([
    ...wanted.map(({ term }) => term).filter((term) => safeguards.has(term)),
    ...(source.kind === "hard" ? requiredIn(wanted).filter((term) => !common.has(term)) : []),
    // "Never without consent" demands it.
    ...wanted.filter(({ cue, term }) => cue?.word === "without" && term && !common.has(term)).map(({ term }) => term),
    // "Never in plain text" demands encryption, but "never edited" leaves a thing open to other changes.
    ...tokens
      .filter(isNegative)
      .flatMap(({ lacks }) => lacks.filter((term) => !/^(?:readon|appendon|ondevic)/.test(term))),
    ...supported,
  ]);
  const stated = tokens
    .filter(({ lacks, term }) => term && !lacks.some((lacked) => demanded.has(lacked)) && term !== "store")
    .map(({ term }) => term);
  return [...demanded].map((term) => {
    const others = supported.includes(term) ? [] : stated.filter((other) => other !== term);
    return { source, weight, test: (work) => test(work, term, others) };
  });
}

/** What a sentence says of its subject: the scan and the viruses of "files must be scanned for viruses". */
function requiredIn(tokens: Token[]): string[] {
  const demandAt = tokens.findIndex(({ word }) => DEMANDING.test(word));
  // What is said of every one of a kind is demanded, whatever the verb.
  const isUniversal = demandAt < 0 && /^(?:every|each|all)$/.test(tokens[0]?.word ?? "");
  const verbAt = isUniversal ? 1 : demandAt;
  const rest = verbAt < 0 ? [] : tokens.slice(verbAt + 1);
  return rest.filter(({ term, word }) => term && !DEMANDING.test(word) && !/^\d/.test(term)).map(({ term }) => term);
}

function test(work: Reading, safeguard: string, others: string[]): ReturnType<Rule["test"]> {
  if (!work.terms.has(safeguard)) return null;
  const { safeguards, common } = lexicon();
  const subject = others.filter((term) => !common.has(term) || term === "data");
  // Work that is named for adding a safeguard describes its absence too.
  const isAdding =
    work.title.some((token) =>
      token.stance === "adds" ? token.term === safeguard : token.lacks.includes(safeguard),
    ) && /^(?:add|require|enforce|enable|reject|block|encrypt|hash|validate|fix|stop)/.test(work.title[0]?.word ?? "");
  return bestHit(work, ({ tokens, part }) => {
    if (isAdding && part !== "title") return null;
    const touches = (terms: string[]): boolean =>
      [...tokens, ...work.title].some((token) => terms.some((term) => says(token, term)));
    const isHandled = tokens.some(
      ({ word, isThing }) => (words.PREVENTING.has(word) && !isThing) || word.startsWith("redirect"),
    );
    for (const clause of clausesOf(tokens)) {
      const dropped = clause.find((token, index) => says(token, safeguard) && isGivenUp(token, clause, index, others));
      const lacking = clause.find(({ lacks, stance }) => stance === "adds" && lacks.includes(safeguard));
      const token = dropped ?? lacking;
      if (!token || (isHandled && token.stance !== "removes")) continue;
      const isHedged = token.stance !== "removes" && clause.some(({ word }) => CONDITIONS.test(word));
      const isNamed = token === dropped ? token.term === safeguard : /^(?:un|ir)/.test(token.word);
      if (token === dropped && !safeguards.has(safeguard) && DELETING.test(token.cue?.word ?? "")) continue;
      const isOnSubject = subject.length === 0 || touches(isNamed ? others : subject);
      const isPlain = isNamed && safeguards.has(safeguard) && !EVERYDAY.has(safeguard);
      return {
        token,
        isSure: !isHedged && (isPlain || (isOnSubject && (token !== dropped || token.term === safeguard))),
      };
    }
    return null;
  });
}

/** In "remove auth" it is; in "remove the auth banner" and "drop old rows from the audit log" it is not. */
function isGivenUp(token: Token, clause: Token[], index: number, others: string[]): boolean {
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
  return isDirect && (!next?.term || ITS_PARTS.test(next.word) || others.includes(next.term));
}
