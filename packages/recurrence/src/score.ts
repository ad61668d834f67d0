import { type Comparable, type Signal, type Terms, termsOf } from "./terms.ts";

export interface PairScore {
  /** The sum of the signals, from 0 to 26. */
  raw: number;
  /** `raw / 22`, at most 1, to two decimals. */
  confidence: number;
  signals: Record<Signal, number>;
}

export const WEIGHTS = { project: 4, category: 3, tags: 4, title: 5, action: 6, where: 4 } as const;

/** The points that give a confidence of 1. The weights add up to more, and the surplus counts for nothing. */
export const FULL_POINTS = 22;

/** How alike two blockers are, signal by signal. */
export function scorePair(a: Comparable, b: Comparable): PairScore {
  return scorerFor(termsOf(a))(termsOf(b));
}

/** Returns a function that scores others against `subject`, at a cost that depends on their size alone. */
export function scorerFor(subject: Terms): (other: Terms) => PairScore {
  const sets = (Object.keys(WEIGHTS) as Signal[]).map((signal) => ({ signal, ours: new Set(subject[signal]) }));
  return (other) => {
    const signals = { project: 0, category: 0, tags: 0, title: 0, action: 0, where: 0 };
    let raw = 0;
    for (const { signal, ours } of sets) {
      const theirs = other[signal].length > 1 ? [...new Set(other[signal])] : other[signal];
      const shared = theirs.filter((term) => ours.has(term)).length;
      signals[signal] = overlapPoints(WEIGHTS[signal], shared, ours.size + theirs.length - shared);
      raw += signals[signal];
    }
    return { raw, confidence: confidenceOf(raw), signals };
  };
}

/** The weight times the Jaccard index, rounded half up. Multiplying first keeps a half exact. */
export function overlapPoints(weight: number, shared: number, union: number): number {
  return shared === 0 ? 0 : ((weight * shared) / union + 0.5) | 0;
}

export function confidenceOf(raw: number): number {
  return Math.round((100 * Math.min(raw, FULL_POINTS)) / FULL_POINTS) / 100;
}

/** The fewest points that amount to `confidence`. Comparing whole points avoids float error at the limits. */
export function pointsFor(confidence: number): number {
  return Math.max(0, Math.ceil(confidence * FULL_POINTS - 1e-9));
}
