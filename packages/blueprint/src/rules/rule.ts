import type { Mood } from "../language/intent.ts";
import type { Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Part, Statement, Weight } from "../types.ts";

export interface WorkSentence extends Sentence {
  part: Part;
  mood: Mood;
}

/** A piece of work, ready to be matched. */
export interface Reading {
  /** The title's come first. */
  sentences: WorkSentence[];
  title: Token[];
  /** Of all its sentences. */
  tokens: Token[];
  /** Every term that it says or implies. */
  terms: ReadonlySet<string>;
  /** Every term that it hints at, and how often. */
  hinted: ReadonlyMap<string, number>;
  /** Its title is about preventing, checking or mending something. */
  isGuarding: boolean;
  /** Most rules can be passed over at a glance. */
  hasNames: boolean;
  hasPaths: boolean;
}

export interface Hit {
  sentence: WorkSentence;
  token: Token | null;
  /** False when the work only comes close. */
  isSure: boolean;
  /** How much of the rule the work says, from 0 to 1, where the test has degrees. */
  strength?: number;
}

/** One test that a statement puts work to. */
export interface Rule {
  source: Statement;
  /** What a sure hit weighs. */
  weight: Weight;
  isExact?: boolean;
  /** It compares paths, products or numbers, not wording, so a sure hit needs no weighing. */
  isDecisive?: boolean;
  test(work: Reading): Hit | null;
  /** Whether the work is named for getting rid of what the rule excludes. */
  isUpheldBy?(work: Reading): boolean;
}

/** What the blueprint as a whole says, against which a single statement is read. */
export interface Setting {
  /** The terms of what the project does and uses. */
  approved: ReadonlySet<string>;
  /** Every term that it speaks well of, in rules and prose too. */
  familiar: ReadonlySet<string>;
  /** The terms of its goals, without the common ones. */
  aims: ReadonlySet<string>;
  /** How many statements have each term. One that several have is the project's subject and no one rule's. */
  statementsWith: ReadonlyMap<string, number>;
  /** The words of the project's own name. */
  ownName: ReadonlySet<string>;
}

/** How many of the terms are said. Every rule asks this of all work, so it allocates nothing. */
export function countIn(said: ReadonlySet<string>, terms: readonly string[]): number {
  let count = 0;
  for (const term of terms) if (said.has(term)) count++;
  return count;
}

/** The first sure hit, else the first that comes close. */
export function bestHit(
  work: Reading,
  test: (sentence: WorkSentence, index: number) => Omit<Hit, "sentence"> | null,
): Hit | null {
  let close: Hit | null = null;
  let index = 0;
  for (const sentence of work.sentences) {
    const hit = test(sentence, index++);
    if (hit?.isSure) return { ...hit, sentence };
    if (hit) close ??= { ...hit, sentence };
  }
  return close;
}
