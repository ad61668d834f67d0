import { FULL_POINTS, overlapPoints, type PairScore, scorerFor, WEIGHTS } from "./score.ts";
import { type Comparable, haystackOf, placesOf, type Terms, termsOf, WORD_SIGNALS } from "./terms.ts";

/** With more needles than this, splitting a text is quicker than searching it for each. */
const MAX_SEARCHES = 60;

/**
 * Compares one subject with many blockers, without an index. Splitting text into words is what takes the time,
 * so a search for substrings first tells which blockers could score enough to be worth it.
 */
export class Probe {
  /** The subject's tags and words, each once. */
  private readonly needles: string[];
  private readonly score: (other: Terms) => PairScore;
  private readonly subject: Terms;
  private readonly signals: { weight: number; terms: Set<string> }[];

  constructor(blocker: Comparable) {
    const subject = termsOf(blocker);
    this.subject = subject;
    this.signals = WORD_SIGNALS.map((signal) => ({ weight: WEIGHTS[signal], terms: new Set(subject[signal]) }));
    this.needles = [...new Set(WORD_SIGNALS.flatMap((signal) => subject[signal]))];
    this.score = scorerFor(subject);
  }

  /** At least `pointsOf`: a needle may be found as part of a longer word, or in another field. */
  ceilingOf(blocker: Comparable): number {
    if (this.needles.length > MAX_SEARCHES) return FULL_POINTS;
    const { project, category, where } = this.subject;
    let points = 0;
    if (blocker.project_path === project[0]) points += WEIGHTS.project;
    if (blocker.category === category[0]) points += WEIGHTS.category;
    if (where.length > 0 && placesOf(blocker)[0] === where[0]) points += WEIGHTS.where;
    const haystack = haystackOf(blocker);
    const found = this.needles.filter((needle) => haystack.includes(needle));
    this.signals.forEach(({ weight, terms }) => {
      let shared = 0;
      for (let at = 0; at < found.length; at++) if (terms.has(found[at] as string)) shared++;
      points += overlapPoints(weight, shared, terms.size);
    });
    return Math.min(FULL_POINTS, points);
  }

  pointsOf(blocker: Comparable): number {
    return Math.min(FULL_POINTS, this.score(termsOf(blocker)).raw);
  }
}
