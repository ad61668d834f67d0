import { Comparison, type Match, type Searchable, type Sketched, sketchOf } from "./comparison.ts";
import type { Comparable } from "./terms.ts";

/** The blockers of any status, unless dismissed, that are most like `subject`, best first. */
export function nearest(subject: Comparable & { id?: string }, blockers: readonly Searchable[], limit = 3): Match[] {
  return new Comparison(subject, blockers.map(sketched)).nearest(limit);
}

/** The same for a text, which stands for both the title and the action. Its confidence is thus at most 0.5. */
export function nearestToText(text: string, blockers: readonly Searchable[], limit = 3): Match[] {
  return new Comparison(text, blockers.map(sketched)).nearest(limit);
}

function sketched<T extends Searchable>(blocker: T): Sketched<T> {
  return { id: blocker.id, sketch: sketchOf(blocker), read: () => blocker };
}
