import { Comparison, type Match, type Searchable, type Sketched, sketchOf } from "./comparison.ts";
import type { DetectOptions, Flag } from "./detect.ts";
import type { Detectable } from "./pool.ts";
import type { Comparable } from "./terms.ts";

/** The blockers of any status, unless dismissed, that are most like `subject`, best first. */
export function nearest(subject: Comparable & { id?: string }, blockers: readonly Searchable[], limit = 3): Match[] {
  return new Comparison(subject, blockers.map(sketched)).nearest(limit);
}

/** The same for a text, which stands for both the title and the action. Its confidence is thus at most 0.5. */
export function nearestToText(text: string, blockers: readonly Searchable[], limit = 3): Match[] {
  return new Comparison(text, blockers.map(sketched)).nearest(limit);
}

/** The flag of one blocker, which is quicker than a whole detection. */
export function flagOf(
  subject: Detectable,
  blockers: readonly Detectable[],
  options: Pick<DetectOptions, "now" | "tunables">,
): Flag | null {
  return new Comparison(subject, blockers.map(sketched)).flag(subject, options);
}

function sketched<T extends Searchable>(blocker: T): Sketched<T> {
  return { id: blocker.id, sketch: sketchOf(blocker), read: () => blocker };
}
