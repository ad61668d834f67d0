import { sentences } from "@blocker/triage";
import * as words from "../vocabulary/words.ts";
import { clausesOf } from "./clauses.ts";
import { negate, negateWhatIsKeptOut, negateWhatIsLeft } from "./negation.ts";
import type { WordCache } from "./split.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** Longer sentences are cut up, which keeps the work on each one bounded. */
const LONGEST_SENTENCE = /\S.{0,599}(?=\s|$)|\S{1,600}/g;

/** Few enough for the unrepeated ones to be collected while they are young. */
const MOST_CACHED = 100;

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
    ["over", "from", "out", "off", "fix", "bug"],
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
      if (cache.sentences.size >= MOST_CACHED) cache.sentences.clear();
      cache.sentences.set(whole, parts);
    }
    for (const part of parts) parsed.push(part);
  }
  return parsed;
}

function withStances(tokens: Token[]): Token[] {
  const isAside = discusses(tokens);
  if (!isAside && !tokens.some(({ word }) => TURNING.has(word))) return tokens;
  for (const [index, clause] of clausesOf(tokens).entries()) {
    negate(clause);
    negateWhatIsLeft(clause);
    negateWhatIsKeptOut(clause);
    const isAboutNow =
      clause.some(
        ({ word }, at) => words.PRESENT_STATE.has(word) && !(word === "today" && at > 0 && clause[at + 1]?.term),
      ) || reportsFault(clause);
    if (isAboutNow || (isAside && (index === 0 || !words.VERBS.has(clause[1]?.word ?? "")))) {
      for (const token of clause) token.stance = "mentions";
    }
  }
  return tokens;
}

/** "Audit the jQuery code" and "scan for secrets" add neither, but "audit log" and "document upload" are things. */
function discusses(tokens: Token[]): boolean {
  const [first = "", second = ""] = tokens.slice(0, 2).map(({ word }) => word);
  if (first === "scan" || first === "check")
    return (
      tokens.some(({ word }) => word === "for") && !tokens.some(({ word }) => /^(?:updates|versions?)$/.test(word))
    );
  return words.DISCUSSING.has(first) && !/^(?:log|trail|upload|edit|shar|stor|search|view)/.test(second);
}

/** "Fix the bug where passwords are logged" does not ask for it. */
function reportsFault(clause: Token[]): boolean {
  return (
    /^(?:fix|bug)$/.test(clause[0]?.word ?? "") &&
    clause.some(({ word }) => /^(?:where|that|leak\w*|being|missing)$/.test(word))
  );
}
