import { FULL_POINTS, overlapPoints, type PairScore, scorerFor, WEIGHTS } from "./score.ts";
import { type Comparable, haystackOf, placesOf, type Terms, termsOf } from "./terms.ts";

const TEXT_SIGNALS = ["tags", "title", "action"] as const;

/** With more needles than this, splitting a text is quicker than searching it for each. */
const MAX_SEARCHES = 60;

/**
 * Compares one subject with many blockers, without an index. Splitting text into words is what takes the time,
 * so a search for substrings first tells which blockers could score enough to be worth it.
 */
export class Probe {
  /** The subject's tags and words, each once. */
  private readonly bag: Set<string>;
  private readonly needles: string[];
  private readonly score: (other: Terms) => PairScore;
  private readonly subject: Terms;
  private readonly signals: { weight: number; terms: Set<string> }[];

  constructor(subject: Terms) {
    this.subject = subject;
    this.signals = TEXT_SIGNALS.map((signal) => ({ weight: WEIGHTS[signal], terms: new Set(subject[signal]) }));
    this.bag = bagOf(subject);
    this.needles = [...this.bag];
    this.score = scorerFor(subject);
  }

  /** All the tags and words that a blocker shares with the subject, and perhaps some that are parts of longer words. */
  find(blocker: Comparable): string[] {
    if (this.needles.length > MAX_SEARCHES) return this.sharedWith(bagOf(termsOf(blocker)));
    const haystack = haystackOf(blocker);
    return this.needles.filter((needle) => haystack.includes(needle));
  }

  sharedWith(bag: ReadonlySet<string>): string[] {
    return [...bag].filter((word) => this.bag.has(word));
  }

  /** At least `pointsOf`, given what `find` found. */
  ceilingOf(blocker: Comparable, found: readonly string[]): number {
    const { project, category, where } = this.subject;
    let points = 0;
    if (blocker.project_path === project[0]) points += WEIGHTS.project;
    if (blocker.category === category[0]) points += WEIGHTS.category;
    if (where.length > 0 && placesOf(blocker)[0] === where[0]) points += WEIGHTS.where;
    if (found.length === 0) return points;
    this.signals.forEach(({ weight, terms }) => {
      let shared = 0;
      for (let at = 0; at < found.length; at++) if (terms.has(found[at] as string)) shared++;
      points += overlapPoints(weight, shared, terms.size);
    });
    return Math.min(FULL_POINTS, points);
  }

  pointsOf(terms: Terms): number {
    return Math.min(FULL_POINTS, this.score(terms).raw);
  }
}

/** The tags and words, wherever they stand. */
export function bagOf({ tags, title, action }: Terms): Set<string> {
  return new Set(tags.concat(title, action));
}
