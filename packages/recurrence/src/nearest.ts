import { type Blocker, compareText, isDismissed, type Status } from "@blocker/schema";
import { bagOf, Probe } from "./probe.ts";
import { confidenceOf, FULL_POINTS } from "./score.ts";
import { type Comparable, keywords, type Terms, termsOf } from "./terms.ts";

export type Searchable = Comparable & Pick<Blocker, "id" | "status" | "dismissed">;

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

/** The blockers of any status, unless dismissed, that are most like `subject`, best first. */
export function nearest(subject: Comparable & { id?: string }, blockers: readonly Searchable[], limit = 3): Match[] {
  const others = blockers.filter(({ id }) => id !== subject.id);
  return nearestToTerms(termsOf(subject), others, limit);
}

/** The same for a text, which stands for both the title and the action. Its confidence is thus at most 0.5. */
export function nearestToText(text: string, blockers: readonly Searchable[], limit = 3): Match[] {
  const words = keywords(text);
  return nearestToTerms(
    { project: [], category: [], tags: [], title: words, action: words, where: [] },
    blockers,
    limit,
  );
}

/** Scores the blockers in the order of their ceilings, until the next ceiling is below the last match. */
function nearestToTerms(subject: Terms, blockers: readonly Searchable[], limit: number): Match[] {
  const probe = new Probe(subject);
  const byCeiling = Array.from({ length: FULL_POINTS + 1 }, (): Searchable[] => []);
  const counts = new Map<string, number>();
  blockers.forEach((blocker) => {
    if (isDismissed(blocker)) return;
    const found = probe.find(blocker);
    if (found.length === 0) return;
    for (const needle of found) counts.set(needle, (counts.get(needle) ?? 0) + 1);
    byCeiling[probe.ceilingOf(blocker, found)]?.push(blocker);
  });
  const rarityOf = (word: string): number => Math.log(1 + blockers.length / (counts.get(word) ?? 1));

  let best: Scored[] = [];
  let floor = 0;
  for (let ceiling = FULL_POINTS; ceiling >= floor; ceiling--) {
    for (const blocker of byCeiling[ceiling] ?? []) {
      const terms = termsOf(blocker);
      const points = probe.pointsOf(terms);
      if (points < floor) continue;
      const bag = bagOf(terms);
      const shared = probe
        .sharedWith(bag)
        .sort()
        .reduce((sum, word) => sum + rarityOf(word), 0);
      // As in a cosine, a long text gains nothing by sharing more through sheer length.
      if (shared > 0) best.push({ blocker, points, overlap: shared / Math.sqrt(bag.size) });
    }
    best = best.sort(bestFirst).slice(0, limit);
    floor = best[limit - 1]?.points ?? 0;
  }
  return best.map(({ blocker: { id, status }, points }) => ({ id, confidence: confidenceOf(points), status }));
}

function bestFirst(a: Scored, b: Scored): number {
  return b.points - a.points || b.overlap - a.overlap || compareText(a.blocker.id, b.blocker.id);
}
