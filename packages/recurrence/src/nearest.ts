import { type Blocker, compareText, type Status } from "@blocker/schema";
import { scoreTerms } from "./score.ts";
import { type Comparable, keywords, type Terms, termsOf } from "./terms.ts";

export type Searchable = Comparable & Pick<Blocker, "id" | "status">;

export interface Match {
  id: string;
  confidence: number;
  status: Status;
}

/** The blockers of any status that are most like `subject`, best first. */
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

function nearestToTerms(subject: Terms, blockers: readonly Searchable[], limit: number): Match[] {
  const bagOf = (t: Terms): Set<string> => new Set([...t.tags, ...t.title, ...t.action]);
  const ours = bagOf(subject);
  const counts = new Map<string, number>();
  const all = blockers.map((blocker) => {
    const terms = termsOf(blocker);
    const shared = [...bagOf(terms)].filter((word) => ours.has(word));
    for (const word of shared) counts.set(word, (counts.get(word) ?? 0) + 1);
    return { blocker, terms, shared };
  });
  return all
    .filter(({ shared }) => shared.length > 0)
    .map(({ blocker, terms, shared }) => ({
      blocker,
      confidence: scoreTerms(subject, terms).confidence,
      overlap: shared.sort().reduce((sum, word) => sum + Math.log(1 + blockers.length / (counts.get(word) ?? 1)), 0),
    }))
    .sort((a, b) => b.confidence - a.confidence || b.overlap - a.overlap || compareText(a.blocker.id, b.blocker.id))
    .slice(0, limit)
    .map(({ blocker: { id, status }, confidence }) => ({ id, confidence, status }));
}
