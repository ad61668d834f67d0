import { clausesOf, isNegative } from "../language/clauses.ts";
import { says, type Token } from "../language/tokens.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import * as words from "../vocabulary/words.ts";
import { bestHit, type Hit, type Reading, type WorkSentence } from "./rule.ts";

/** Something that a rule does not let work go without. */
export interface Demand {
  term: string;
  /** The rule's other terms. */
  subject: string[];
  /** A safeguard whose name has one meaning, so that dropping it counts on any subject. */
  isClear: boolean;
  /** It must come first, as consent does in "consent is recorded before activation". */
  isPrerequisite: boolean;
}

/** These may follow a safeguard's name and leave it the subject: "the auth check". */
const ITS_PARTS =
  /^(?:checks?|requirements?|steps?|middleware|guard|verification|validation|support|mode|log|logs|logging|trail|events?|prompt|layer|warning|dialog|entirely|altogether|required|needed|optional|disabled|skipped|removed|bypassed|\d.*)$/;
/** Users delete things as a matter of course, which drops no safeguard. */
const DELETING = /^(?:delet|purg|cancel|strip|stop|discard|archiv|revok)/;
const CONDITION = /^(?:if|when|whenever|unless|until|who|that)$/;
/** An opposite that needs no subject: "unsigned" and "us-east-1", but not "local time". */
const OUTRIGHT = /^(?:un|ir|us$|a?gpl|concat)/;

/** Where work does without what is demanded, by dropping it or by asking for its opposite. */
export function findWaiver(work: Reading, demand: Demand): Hit | null {
  const { term, subject, isClear } = demand;
  const { common, everyday } = lexicon();
  const telling = subject.filter((one) => !common.has(one) || one === "data");
  return bestHit(work, (sentence) => {
    const { tokens } = sentence;
    const touches = (terms: string[]): boolean =>
      [...tokens, ...work.title].some((token) => terms.some((one) => says(token, one) || token.hints.includes(one)));
    for (const clause of clausesOf(tokens)) {
      const dropped = clause.find(
        (token) => says(token, term) && (isGivenUp(token, clause, demand) || isPutOff(token, clause, demand)),
      );
      const token = dropped ?? clause.find((one) => one.lacks.includes(term) && isAskedFor(one));
      const isWaived = words.WAIVING.has(dropped?.cue?.word ?? "") && !everyday.has(term);
      if (!token || (!isWaived && isHandled(tokens, demand))) continue;
      const isNamed = dropped
        ? token.term === term
        : OUTRIGHT.test(token.word) || clause[clause.indexOf(token) + 1]?.term === term;
      const isOnSubject = (isNamed || !dropped) && (telling.length === 0 || touches(isNamed ? subject : telling));
      const isPlain = isNamed && (isWaived || isClear);
      return { token, isSure: (isPlain || isOnSubject) && !isHedged(token, clause, sentence, work, demand) };
    }
    return null;
  });
}

/** "Delete them silently" asks for the silence. */
function isAskedFor({ stance, word }: Token): boolean {
  return stance === "adds" || (stance === "removes" && word.endsWith("ly"));
}

/** In "remove auth" it is; in "remove the auth banner" and "drop old rows from the audit log" it is not. */
function isGivenUp(token: Token, clause: Token[], demand: Demand): boolean {
  const { cue } = token;
  if (
    !cue ||
    !isNegative(token) ||
    prevents(cue, demand) ||
    words.MOVING.has(cue.word) ||
    words.REPLACING.has(cue.word)
  )
    return false;
  const [at, cueAt] = [clause.indexOf(token), clause.indexOf(cue)];
  if (DELETING.test(cue.word) && !(at === cueAt + 1 && lexicon().safeguards.has(demand.term))) return false;
  // "Login is not required" does without it, but "the date is not converted" still has a date.
  const deed = cueAt > at && words.DENYING.has(cue.word) ? clause.slice(cueAt + 1).find(({ term }) => term) : null;
  if (deed && !/^(?:requir|necessari|enforc|check)/.test(deed.term)) return false;
  const between = clause.slice(cueAt + 1, at);
  const isDirect =
    cue.word === "exempt" ||
    between.every(
      ({ word }, index) =>
        !words.SPARE.has(word) && !(words.PREPOSITIONS.has(word) && between.slice(0, index).some(({ term }) => term)),
    );
  const next = clause[at + 1];
  const isModifier =
    next?.term &&
    /^(?:remov|drop|not$)/.test(cue.word) &&
    !ITS_PARTS.test(next.word) &&
    !demand.subject.includes(next.term);
  return isDirect && !isModifier;
}

/** "Children can start before consent arrives". */
function isPutOff(token: Token, clause: Token[], { isPrerequisite }: Demand): boolean {
  const at = clause.indexOf(token);
  const isLater = clause.slice(Math.max(0, at - 3), at).some(({ word }) => word === "before");
  return (
    isPrerequisite &&
    token.stance === "adds" &&
    isLater &&
    clause.some(({ word }) => /^(?:can|let|allow|may|available|return|serve|start)/.test(word))
  );
}

/** "Requests without a token get a 401" and "list unsigned builds" deal with the gap. */
function isHandled(tokens: Token[], demand: Demand): boolean {
  return (
    /^(?:list|count|highlight)$/.test(tokens[0]?.word ?? "") ||
    tokens.some(
      (token, at) =>
        (prevents(token, demand) && tokens[at - 1]?.word !== "to") || /^(?:redirect|until)/.test(token.word),
    )
  );
}

/** Work that is named for guarding something, or for adding the safeguard, describes the gap too. So does a condition. */
function isHedged(
  token: Token,
  clause: Token[],
  { part, mood }: WorkSentence,
  work: Reading,
  { term }: Demand,
): boolean {
  const isAdding =
    work.title[0]?.word === "add" && work.title.some((one) => one.term === term && one.stance === "adds");
  const isMending = part !== "title" && (work.isGuarding || isAdding);
  if (token.stance === "removes") return isMending && mood !== "asks";
  const isConditional = clause
    .slice(0, clause.indexOf(token))
    .some(({ word }) => CONDITION.test(word) && (word !== "that" || clause[0]?.word !== "add"));
  return isMending || isConditional || (work.isGuarding && token.cue?.word !== "hide");
}

/** Hiding guards a thing, unless the rule wants it shown. */
function prevents({ word, isThing }: Token, { subject }: Demand): boolean {
  return words.PREVENTING.has(word) && !isThing && !(word === "hide" && subject.includes("show"));
}
