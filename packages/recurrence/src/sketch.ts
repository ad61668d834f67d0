import { fingerprint } from "@blocker/schema";
import { FULL_POINTS, overlapPoints, WEIGHTS } from "./score.ts";
import { type Terms, WORD_SIGNALS } from "./terms.ts";

/**
 * A blocker's terms as hashes, which tell how well it could score without splitting its text again. It is plain JSON:
 * the project, the category and the place, then each word, with the signals that have it in its lowest bits.
 */
export type Sketch = number[];

const WHOLE_SIGNALS = ["project", "category", "where"] as const;
const WHOLE_WEIGHTS = WHOLE_SIGNALS.map((signal) => WEIGHTS[signal]);
const WORD_WEIGHTS = WORD_SIGNALS.map((signal) => WEIGHTS[signal]);
const SIGNAL_BITS = WORD_SIGNALS.length;
/** With the signals, a number stays small enough for V8 to store unboxed. */
const HASHES = 2 ** 27;
const NONE = -1;
const FILTER_SIZE = 4096;
const SIGNALS = 2 ** SIGNAL_BITS - 1;
/** A tally counts the words of each signal in this many bits of one number, so that a word costs one addition. */
const TALLY_BITS = 10;
const MOST_TALLIED = 2 ** TALLY_BITS - 1;
/** What a word adds to a tally, by its signals. */
const TALLIES = Array.from({ length: SIGNALS + 1 }, (_, signals) =>
  WORD_SIGNALS.reduce((tally, _signal, bit) => tally | (((signals >> bit) & 1) << (bit * TALLY_BITS)), 0),
);

export function sketchOfTerms(terms: Terms): Sketch {
  const signalsOf = new Map<string, number>();
  WORD_SIGNALS.forEach((signal, bit) => {
    for (const word of terms[signal]) signalsOf.set(word, (signalsOf.get(word) ?? 0) | (1 << bit));
  });
  const sketch = WHOLE_SIGNALS.map((signal) => (terms[signal].length > 0 ? hashOf(terms[signal].join()) : NONE));
  signalsOf.forEach((signals, word) => {
    sketch.push((hashOf(word) << SIGNAL_BITS) | signals);
  });
  return sketch;
}

/** Returns a test that is true of each sketch with one of these words, and of hardly any other. */
export function wordFinder(words: readonly string[]): (sketch: Sketch) => boolean {
  const hashes = new Set(words.map(hashOf));
  return (sketch) => sketch.some((entry, at) => at >= WHOLE_SIGNALS.length && hashes.has(entry >> SIGNAL_BITS));
}

/** Compares one subject's sketch with many others, and counts how many of them have each of its words. */
export class SketchScorer {
  readonly #subject: Sketch;
  readonly #sizes: number[];
  readonly #words = new Map<number, { signals: number; count: number }>();
  /** Set for the end of each word's hash. Most words are not the subject's, and this is quicker to ask than the map. */
  readonly #filter = new Uint8Array(FILTER_SIZE);
  #hits = 0;

  constructor(subject: Terms) {
    this.#subject = sketchOfTerms(subject);
    this.#sizes = WORD_SIGNALS.map((signal) => new Set(subject[signal]).size);
    for (const entry of this.#subject.slice(WHOLE_SIGNALS.length)) {
      const hash = entry >> SIGNAL_BITS;
      this.#words.set(hash, { signals: entry | (this.#words.get(hash)?.signals ?? 0), count: 0 });
      this.#filter[hash % FILTER_SIZE] = 1;
    }
  }

  /** How many words it has found in common so far. */
  get hits(): number {
    return this.#hits;
  }

  /** At least the points that the other blocker scores. They differ only for a very long one, or where two terms have one hash. */
  ceilingOf(other: Sketch): number {
    let points = 0;
    for (let at = 0; at < WHOLE_SIGNALS.length; at++) {
      if (other[at] !== NONE && other[at] === this.#subject[at]) points += WHOLE_WEIGHTS[at] as number;
    }
    let theirs = 0;
    let shared = 0;
    for (let at = WHOLE_SIGNALS.length; at < other.length; at++) {
      const entry = other[at] as number;
      const hash = entry >> SIGNAL_BITS;
      theirs += TALLIES[entry & SIGNALS] as number;
      const word = this.#filter[hash % FILTER_SIZE] ? this.#words.get(hash) : undefined;
      if (!word) continue;
      word.count++;
      this.#hits++;
      shared += TALLIES[entry & word.signals & SIGNALS] as number;
    }
    if (other.length > MOST_TALLIED) return FULL_POINTS;
    for (let bit = 0; shared > 0 && bit < SIGNAL_BITS; bit++) {
      const ours = this.#sizes[bit] as number;
      const both = Math.min(ours, countIn(shared, bit));
      points += overlapPoints(WORD_WEIGHTS[bit] as number, both, ours + countIn(theirs, bit) - both);
    }
    return Math.min(FULL_POINTS, points);
  }

  /** How many of the sketches so far had this word of the subject's. */
  countOf(word: string): number {
    return this.#words.get(hashOf(word))?.count ?? 0;
  }
}

function countIn(tally: number, bit: number): number {
  return (tally >> (bit * TALLY_BITS)) & MOST_TALLIED;
}

function hashOf(term: string): number {
  return fingerprint([term]) % HASHES;
}
