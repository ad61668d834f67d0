import { FULL_POINTS, overlapPoints, scoreTerms, WEIGHTS } from "./score.ts";
import { type Comparable, placesOf, type Terms } from "./terms.ts";

const TEXT_SIGNALS = ["tags", "title", "action"] as const;

/**
 * Compares one subject with many blockers, without an index. Splitting text into words is what takes the time,
 * so a search for substrings first tells which blockers could score enough to be worth it.
 */
export class Probe {
  /** The subject's tags and words, each once. */
  readonly needles: string[];
  private readonly subject: Terms;
  private readonly signals: { weight: number; terms: Set<string> }[];

  constructor(subject: Terms) {
    this.subject = subject;
    this.signals = TEXT_SIGNALS.map((signal) => ({ weight: WEIGHTS[signal], terms: new Set(subject[signal]) }));
    this.needles = [...bagOf(subject)];
  }

  /** The needles in a blocker's haystack: all that it shares with the subject, and perhaps parts of longer words. */
  find(haystack: string): string[] {
    return this.needles.filter((needle) => haystack.includes(needle));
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
    return Math.min(FULL_POINTS, scoreTerms(this.subject, terms).raw);
  }
}

/** The tags and words, wherever they stand. */
export function bagOf({ tags, title, action }: Terms): Set<string> {
  return new Set(tags.concat(title, action));
}
