import { sentences } from "@blocker/triage";
import type { WordCache } from "./split.ts";
import { type Token, tokensOf } from "./tokens.ts";
import * as words from "./words.ts";

/** Longer sentences are cut up, which keeps the work on each one bounded. */
const LONGEST_SENTENCE = /\S.{0,599}(?=\s|$)|\S{1,600}/g;

/** In a sentence with none of these, every word keeps the stance `adds`. */
const TURNING = new Set(
  [
    words.DENYING,
    words.REMOVING,
    words.FORBIDDING,
    words.PREVENTING,
    words.REPLACING,
    words.MOVING,
    words.PRESENT_STATE,
    ["over", "from", "fix", "bug"],
  ].flatMap((set) => [...set]),
);

/** Work orders share most of their words, and many whole sentences. What it holds must not be changed. */
export interface TextCache {
  words: WordCache;
  sentences: Map<string, Sentence[]>;
}

export function textCache(): TextCache {
  return { words: new Map(), sentences: new Map() };
}

export interface Sentence {
  text: string;
  tokens: Token[];
}

/** Plain text as sentences, in which every word has the stance that its clause gives it. */
export function parseSentences(text: string, cache: TextCache = textCache()): Sentence[] {
  const parsed: Sentence[] = [];
  for (const whole of sentences(text)) {
    let parts = cache.sentences.get(whole);
    if (!parts) {
      parts = (whole.match(LONGEST_SENTENCE) ?? []).map((part) => ({
        text: part,
        tokens: withStances(tokensOf(part, cache.words)),
      }));
      cache.sentences.set(whole, parts);
    }
    for (const part of parts) parsed.push(part);
  }
  return parsed;
}

export function isCue({ word }: Token): boolean {
  return (
    words.DENYING.has(word) || words.REMOVING.has(word) || words.FORBIDDING.has(word) || words.PREVENTING.has(word)
  );
}

export function isNegative({ stance }: Token): boolean {
  return stance === "removes" || stance === "denies";
}

/** The parts of a sentence that a negation does not reach beyond. */
export function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    if (startsClause(tokens, index)) clauses.push([]);
    clauses.at(-1)?.push(token);
  }
  return clauses;
}

function startsClause(tokens: Token[], index: number): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!before || !token || !next) return false;
  // "Remove: a, b", "stop using a" and "replaced by" go on.
  if (words.BOUNDARIES.has(token.word))
    return (
      !isCue(before) &&
      !words.REPLACING.has(before.word) &&
      !(token.word === "using" && isInsideNegation(tokens, index))
    );
  if (token.word === "to")
    return (
      words.VERBS.has(next.word) &&
      /^(?:add|enable|allow|let|use|make|support)$/.test(next.word) &&
      !words.FUNCTION_WORDS.has(before.word) &&
      !isCue(before)
    );
  if (token.word !== "," && token.word !== "and") return false;
  if (isCue(next)) return !isCue(before);
  // In "never log, store or send" the verbs share one negation.
  if (words.VERBS.has(next.word))
    return !words.VERBS.has(before.word) && !words.JOINERS.has(tokens[index + 2]?.word ?? "and");
  return (
    /^(?:the|all|every|each|only|just)$/.test(next.word) &&
    tokens.slice(index + 2, index + 6).some(({ word }) => words.AUXILIARIES.has(word))
  );
}

function isInsideNegation(tokens: Token[], index: number): boolean {
  return tokens
    .slice(Math.max(0, index - 3), index)
    .some(({ word }) => word === "no" || word === "not" || word === "never");
}

function withStances(tokens: Token[]): Token[] {
  const isAside = discusses(tokens);
  if (!isAside && !tokens.some(({ word }) => TURNING.has(word))) return tokens;
  for (const [index, clause] of clausesOf(tokens).entries()) {
    negate(clause);
    negateWhatIsLeft(clause);
    const isAboutNow = clause.some(({ word }) => words.PRESENT_STATE.has(word)) || reportsFault(clause);
    if (isAboutNow || (isAside && (index === 0 || !words.VERBS.has(clause[1]?.word ?? "")))) {
      for (const token of clause) token.stance = "mentions";
    }
  }
  return tokens;
}

/** "Audit the jQuery code" and "scan for secrets" add neither, but "audit log" and "document upload" are things. */
function discusses(tokens: Token[]): boolean {
  const [first = "", second = ""] = tokens.slice(0, 2).map(({ word }) => word);
  if (first === "scan" || first === "check") return tokens.some(({ word }) => word === "for");
  return words.DISCUSSING.has(first) && !/^(?:log|trail|upload|edit|shar|stor|search|view)/.test(second);
}

/** "Fix the bug where passwords are logged" does not ask for it. */
function reportsFault(clause: Token[]): boolean {
  return (
    /^(?:fix|bug)$/.test(clause[0]?.word ?? "") &&
    clause.some(({ word }) => /^(?:where|that|leak\w*|being|missing)$/.test(word))
  );
}

/** Each cue turns round what follows it, so "never skip review" wants review. */
function negate(clause: Token[]): void {
  let cues: Token[] = [];
  let outside: Token[] = [];
  for (const [index, token] of clause.entries()) {
    const { word } = token;
    if (word === "(") outside = cues;
    else if (word === ")") cues = outside;
    else if (endsAside(cues.at(-1), clause, index)) cues = cues.slice(0, -1);
    if (
      cues.length > 0 &&
      words.DISTURBING.has(word) &&
      words.DENYING.has(cues.at(-1)?.word ?? "") &&
      token.lacks.length === 0
    ) {
      mark(token, cues);
      for (const rest of clause.slice(index + 1))
        Object.assign(rest, { stance: "mentions", cue: cues.at(-1), negations: 1 });
      return;
    }
    mark(token, cues);
    if (!isCue(token) && !isPreference(clause, index)) continue;
    const isSecondOfPair = words.JOINERS.has(clause[index - 1]?.word ?? "") && cues.length > 0;
    cues = isSecondOfPair ? [...cues.slice(0, -1), token] : [...cues, token];
    if (isPassive(clause, index))
      for (const subject of subjectOf(clause, index)) mark(subject, [...cuesOn(subject), token]);
  }
}

/** The "over" of "chose REST over GraphQL". */
function isPreference(clause: Token[], index: number): boolean {
  if (clause[index]?.word !== "over") return false;
  const isBetweenRivals =
    clause[index - 1]?.product && clause[index - 1]?.product?.family === clause[index + 1]?.product?.family;
  return (
    Boolean(isBetweenRivals) ||
    clause.slice(0, index).some(({ word }) => /^(?:prefer|cho[os]|favou?r|pick|select)/.test(word))
  );
}

/** "Without jQuery" reaches only to the next preposition. */
function endsAside(cue: Token | undefined, clause: Token[], index: number): boolean {
  const { word = "" } = clause[index] ?? {};
  if (cue?.word !== "without" && cue?.word !== "instead-of") return false;
  const hasVerb = clause[clause.indexOf(cue) + 1]?.word.endsWith("ing");
  return words.AUXILIARIES.has(word) || (words.PREPOSITIONS.has(word) && !hasVerb);
}

/** "jQuery is removed", "jQuery is not used" and "make login optional" turn round what stands before. */
function isPassive(clause: Token[], index: number): boolean {
  const word = clause[index]?.word ?? "";
  const before = clause.slice(Math.max(0, index - 3), index).map((token) => token.word);
  const after = clause.slice(index + 1, index + 4).map((token) => token.word);
  if (word === "not" || word === "never") {
    const isBe = words.BE.has(before.at(-1) ?? "") || after[0] === "be";
    const isAbsence = /^(?:appears?|remains?|exists?)$/.test(after[0] ?? "");
    return (
      isAbsence ||
      (isBe && after.some((next) => /(?:ed|sent|kept|written|shown|built|made|present|goal|necessary|in)$/.test(next)))
    );
  }
  const isLast = after.length === 0 && /(?:ed|removal|gone|forbidden)$/.test(word);
  return word === "optional"
    ? before.length > 0 && (after.length === 0 || words.PREPOSITIONS.has(after[0] ?? ""))
    : isLast ||
        (!words.DENYING.has(word) && !word.endsWith("ing") && before.some((previous) => words.BE.has(previous)));
}

function subjectOf(clause: Token[], index: number): Token[] {
  const before = clause.slice(0, index);
  return before.slice(before.findLastIndex(({ word }) => word === "that" || word === "where") + 1);
}

function cuesOn({ cue, negations }: Token): Token[] {
  return cue ? Array<Token>(negations).fill(cue) : [];
}

function mark(token: Token, cues: Token[]): void {
  token.cue = cues.at(-1) ?? null;
  token.negations = cues.length;
  token.stance = cues.length % 2 === 0 ? "adds" : words.REMOVING.has(token.cue?.word ?? "") ? "removes" : "denies";
}

/** What is replaced, or moved away from, is being removed. */
function negateWhatIsLeft(clause: Token[]): void {
  const verbAt = clause.findIndex(({ word }) => words.REPLACING.has(word) || words.MOVING.has(word));
  const fromAt = clause.findIndex(({ word }, index) => index > verbAt && /^(?:from|off|away)$/.test(word));
  const verb =
    clause[verbAt] ?? (clause[fromAt + 1]?.product && clause[fromAt + 3]?.product ? clause[fromAt] : undefined);
  if (!verb || isNegative(verb)) return;
  const isReplacing = words.REPLACING.has(verb.word);
  const start = isReplacing || fromAt < 0 ? verbAt : fromAt;
  const isEnd = isReplacing ? /^(?:with|by|for)$/ : /^(?:to|into|onto|in|with|as)$/;
  const end = clause.findIndex(({ word }, index) => index > start && isEnd.test(word));
  const isPassiveVoice = isReplacing && end === start + 1;
  const left = isPassiveVoice ? clause.slice(0, start) : clause.slice(start + 1, end < 0 ? undefined : end);
  // In "move the card numbers to S3" they stay, but in "port the React pages to Svelte" React goes.
  const gone = isReplacing || fromAt >= 0 ? left : left.filter(({ product }) => product && end >= 0);
  for (const token of gone) Object.assign(token, { stance: "removes", cue: verb, negations: 1 });
}
