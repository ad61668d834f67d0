import { type Blocker, compareText, isDismissed, type Status } from "@blocker/schema";
import { type DetectOptions, detectRecurrences, type Flag } from "./detect.ts";
import type { Detectable } from "./pool.ts";
import { confidenceOf, FULL_POINTS, pointsFor, scorerFor } from "./score.ts";
import { type Sketch, SketchScorer, sketchOfTerms } from "./sketch.ts";
import { type Comparable, keywords, type Terms, termsOf } from "./terms.ts";
import { DEFAULT_TUNABLES } from "./tunables.ts";

export type Searchable = Comparable & Pick<Blocker, "id" | "status" | "dismissed">;

/** A blocker that is read only if its sketch says that it may matter. */
export interface Sketched<T> {
  id: string;
  sketch: Sketch;
  read(): T;
}

export interface Match {
  id: string;
  confidence: number;
  status: Status;
}

interface Scored {
  blocker: Searchable;
  points: number;
  /** Breaks the many ties between whole points: the shared words, weighted by how rare they are. */
  overlap: number;
}

/** It stays true while the blocker is unchanged, so a caller may keep it. */
export function sketchOf(blocker: Comparable): Sketch {
  return sketchOfTerms(termsOf(blocker));
}

/** One subject beside many blockers, after a single pass over their sketches. */
export class Comparison<T extends Searchable> {
  readonly #terms: Terms;
  readonly #sketches: SketchScorer;
  readonly #byCeiling = Array.from({ length: FULL_POINTS + 1 }, (): Sketched<T>[] => []);
  /** Those with no word in common. They are no match, but under a low threshold they can take a flag. */
  readonly #strangers = Array.from({ length: FULL_POINTS + 1 }, (): Sketched<T>[] => []);
  #size = 0;

  /** A text stands for both the title and the action, so its confidence is at most 0.5. */
  constructor(subject: (Comparable & { id?: string }) | string, others: readonly Sketched<T>[]) {
    this.#terms = typeof subject === "string" ? termsOfText(subject) : termsOf(subject);
    this.#sketches = new SketchScorer(this.#terms);
    const id = typeof subject === "string" ? undefined : subject.id;
    others.forEach((other) => {
      if (other.id === id) return;
      const { hits } = this.#sketches;
      const ceiling = this.#sketches.ceilingOf(other.sketch);
      (this.#sketches.hits > hits ? this.#byCeiling : this.#strangers)[ceiling]?.push(other);
      this.#size++;
    });
  }

  /** The blockers of any status, unless dismissed, that are most like the subject, best first. */
  nearest(limit = 3): Match[] {
    const score = scorerFor(this.#terms);
    const rarities = [...bagOf(this.#terms)]
      .sort()
      .map((word) => ({ word, rarity: Math.log(1 + this.#size / (this.#sketches.countOf(word) || 1)) }));
    let best: Scored[] = [];
    let floor = 0;
    for (let ceiling = FULL_POINTS; ceiling >= floor; ceiling--) {
      for (const other of this.#byCeiling[ceiling] ?? []) {
        const blocker = other.read();
        const terms = termsOf(blocker);
        const points = Math.min(FULL_POINTS, score(terms).raw);
        if (points < floor || isDismissed(blocker)) continue;
        const bag = bagOf(terms);
        const shared = rarities.reduce((sum, { word, rarity }) => sum + (bag.has(word) ? rarity : 0), 0);
        // As in a cosine, a long text gains nothing by sharing more through sheer length.
        if (shared > 0) best.push({ blocker, points, overlap: shared / Math.sqrt(bag.size) });
      }
      best = best.sort(bestFirst).slice(0, limit);
      floor = best[limit - 1]?.points ?? 0;
    }
    return best.map(({ blocker: { id, status }, points }) => ({ id, confidence: confidenceOf(points), status }));
  }

  /** The flag that a whole detection would give the subject. Only those that could reach the threshold take part. */
  flag(
    this: Comparison<T & Detectable>,
    subject: Detectable,
    options: Pick<DetectOptions, "now" | "tunables">,
  ): Flag | null {
    const threshold = pointsFor((options.tunables ?? DEFAULT_TUNABLES).threshold);
    const near = [...this.#byCeiling.slice(threshold), ...this.#strangers.slice(threshold)].flat();
    const blockers = [subject].concat(near.map((other) => other.read()));
    return detectRecurrences(blockers, { ...options, only: new Set([subject.id]) }).flags.get(subject.id) ?? null;
  }
}

function termsOfText(text: string): Terms {
  const words = keywords(text);
  return { project: [], category: [], tags: [], title: words, action: words, where: [] };
}

/** The tags and words, wherever they stand. */
function bagOf({ tags, title, action }: Terms): Set<string> {
  return new Set(tags.concat(title, action));
}

function bestFirst(a: Scored, b: Scored): number {
  return b.points - a.points || b.overlap - a.overlap || compareText(a.blocker.id, b.blocker.id);
}
