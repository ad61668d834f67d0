import * as words from "../vocabulary/words.ts";
import { isCue, isNegative } from "./clauses.ts";
import type { Token } from "./tokens.ts";

/** Each cue turns round what follows it, so "never skip review" wants review. */
export function negate(clause: Token[]): void {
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

/** "Without jQuery" reaches only to the next preposition, and "detect changes with a proxy" wants the proxy. */
function endsAside(cue: Token | undefined, clause: Token[], index: number): boolean {
  const { word = "" } = clause[index] ?? {};
  if (word === "with" || word === "via") {
    if (/^(?:detect|skip|bypass|flag|guard|prevent|mask)/.test(cue?.word ?? "")) return true;
  }
  // In "deleting an account needs confirmation" it is only the subject.
  if (cue && cue === clause[0] && cue.word.endsWith("ing") && !words.DENYING.has(cue.word))
    if (words.AUXILIARIES.has(word) || /^(?:always|requires?|needs?)$/.test(word)) return true;
  // "Refuse to start unless it is root" wants root.
  if (word === "unless") return words.PREVENTING.has(cue?.word ?? "");
  if (word === "without" || word === "instead-of") return words.REMOVING.has(cue?.word ?? "");
  if (cue?.word !== "without" && cue?.word !== "instead-of") return false;
  const hasVerb = clause[clause.indexOf(cue) + 1]?.word.endsWith("ing");
  return words.AUXILIARIES.has(word) || (words.PREPOSITIONS.has(word) && !hasVerb && clause[index - 1] !== cue);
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
      (isBe &&
        after.some((next) =>
          /(?:ed|ble|hidden|sent|kept|written|shown|built|made|present|goal|necessary|in)$/.test(next),
        ))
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

/** "Keep names out of the log" wants neither there, and nor does "take names off the map". */
export function negateWhatIsKeptOut(clause: Token[]): void {
  const verbAt = clause.findIndex(({ word }) => /^(?:keep|leave|take|turn)s?$/.test(word));
  const outAt = clause.findIndex(({ word }, index) => index > verbAt && (word === "out" || word === "off"));
  const cue = clause[verbAt];
  if (cue && outAt > 0) for (const token of clause.slice(verbAt + 1)) mark(token, [...cuesOn(token), cue]);
}

/** What is replaced, or moved away from, is being removed. */
export function negateWhatIsLeft(clause: Token[]): void {
  const verbAt = clause.findIndex(({ word }) => words.REPLACING.has(word) || words.MOVING.has(word));
  const fromAt = clause.findIndex(
    ({ word }, index) =>
      index > verbAt && (/^(?:from|off|away)$/.test(word) || (word === "out" && clause[index + 1]?.word === "of")),
  );
  const verb =
    clause[verbAt] ?? (clause[fromAt + 1]?.product && clause[fromAt + 3]?.product ? clause[fromAt] : undefined);
  if (!verb || isNegative(verb)) return;
  const isReplacing = words.REPLACING.has(verb.word);
  const start = isReplacing || fromAt < 0 ? verbAt : fromAt;
  const isEnd = isReplacing ? /^(?:with|by|for)$/ : /^(?:to|into|onto|in|with|as)$/;
  const end = clause.findIndex(({ word }, index) => index > start && isEnd.test(word));
  // "Rebuild it from the log" leaves nothing behind.
  if (end < 0 && /^re(?:build|writ)/.test(verb.word)) return;
  const isPassiveVoice = isReplacing && end === start + 1;
  const left = isPassiveVoice ? clause.slice(0, start) : clause.slice(start + 1, end < 0 ? undefined : end);
  // In "move the card numbers to S3" they stay, but in "port the React pages to Svelte" React goes.
  const gone =
    isReplacing || fromAt >= 0
      ? left
      : left.filter(
          ({ product, isName, raw, term }) =>
            end >= 0 && (product || isName || /^[A-Z]{3,}$/.test(raw) || term === "hardcod"),
        );
  for (const token of gone)
    if (token.cue?.word !== "without") Object.assign(token, { stance: "removes", cue: verb, negations: 1 });
}
