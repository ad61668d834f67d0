import type { Linkable } from "./types.ts";
import { ACTION, FIELD_COUNT, PROJECT, TAG, type Vocabulary } from "./vocabulary.ts";

export const PROJECT_POINTS = 3;
const MAX_ACTION_POINTS = 3;

/** A tally counts points in its high bits and words of the action, which have a cap, in its low ones. */
const ACTION_BITS = 16;
const POINT = 1 << ACTION_BITS;

/** What a word of a hint adds to the tally for being in the project's name, the tags, the category and the action. */
const TALLIES = [PROJECT_POINTS * POINT, 2 * POINT, POINT, 1];

export function tallyOf(term: number): number {
  return TALLIES[term % FIELD_COUNT] as number;
}

export function scoreOfTally(tally: number): number {
  return (tally >> ACTION_BITS) + Math.min(MAX_ACTION_POINTS, tally & (POINT - 1));
}

/** Scores one hint at a time against blockers, which are known by their places in the list given. */
export class Scorer {
  /** Every blocker's terms in one flat array, so that scoring neither hashes nor follows pointers. */
  readonly terms: Int32Array;
  /** Where each blocker's terms start; they end where the next one's do. */
  readonly starts: Int32Array;
  private readonly tallies: Int32Array;
  private hint: readonly number[] = [];

  constructor(blockers: readonly Linkable[], vocabulary: Vocabulary) {
    const terms: number[] = [];
    this.starts = new Int32Array(blockers.length + 1);
    blockers.forEach((blocker, place) => {
      vocabulary.read(blocker, terms);
      this.starts[place + 1] = terms.length;
    });
    this.terms = new Int32Array(terms);
    this.tallies = new Int32Array(vocabulary.termCount);
  }

  /** Chooses the hint that the other methods speak of. */
  focus(hint: readonly number[]): void {
    if (hint === this.hint) return;
    this.mark(this.hint, 0);
    this.mark(hint, 1);
    this.hint = hint;
  }

  scoreOf(place: number): number {
    const { terms, tallies } = this;
    const end = this.starts[place + 1] as number;
    let tally = 0;
    for (let at = this.starts[place] as number; at < end; at++) tally += tallies[terms[at] as number] as number;
    return scoreOfTally(tally);
  }

  /** Whether the hint has words besides the blocker's project, and none is in its tags or action. */
  isVetoed(place: number): boolean {
    const terms = this.terms.subarray(this.starts[place], this.starts[place + 1]);
    const rest = this.hint.filter((word) => !terms.includes(word + PROJECT));
    return rest.length > 0 && !rest.some((word) => terms.includes(word + TAG) || terms.includes(word + ACTION));
  }

  private mark(hint: readonly number[], times: number): void {
    for (let at = 0; at < hint.length; at++) {
      const word = hint[at] as number;
      for (let term = word; term < word + FIELD_COUNT; term++) this.tallies[term] = times * tallyOf(term);
    }
  }
}
