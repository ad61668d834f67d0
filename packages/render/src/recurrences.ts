import { type BlockerSummary, concat, firstWhere, oncePerObject, replacedIn } from "@blocker/schema";
import { digestOf, type Flagged, flaggedOf, surestFirst } from "./digest.ts";
import { likeness } from "./likeness.ts";
import type { Portfolio } from "./portfolio.ts";

/** Past this many changed blockers, sorting the list again is as quick as mending it. */
const MOST_MENDED = 16;

/** An active blocker that looks like an earlier one. It is also its own line in the master index. */
export class Recurrence {
  // Declared only, since defining each field before it is set doubles the time to make thousands of these.
  declare readonly blocker: BlockerSummary;
  declare readonly prior: BlockerSummary;
  declare readonly confidence: number;

  constructor(blocker: BlockerSummary, prior: BlockerSummary, confidence: number) {
    this.blocker = blocker;
    this.prior = prior;
    this.confidence = confidence;
  }

  toString(): string {
    return `- ${likeness(this)}`;
  }
}

const byBlocker = new WeakMap<BlockerSummary, Recurrence>();
const byLineage = new WeakMap<object, { blockers: BlockerSummary[]; found: Recurrence[] }>();

/** Those whose earlier blocker still exists: surest first, then newest, then by ID. */
export const recurrences = oncePerObject((portfolio: Portfolio): Recurrence[] => {
  const { lineage, projects } = portfolio;
  if (!lineage) return findAll(portfolio);
  const blockers = concat(projects.map((project) => project.blockers));
  const before = byLineage.get(lineage);
  const changes = before && replacedIn(before.blockers, blockers);
  const found =
    changes && changes.gone.length <= MOST_MENDED ? mend(before.found, changes, portfolio) : findAll(portfolio);
  byLineage.set(lineage, { blockers, found });
  return found;
});

function findAll(portfolio: Portfolio): Recurrence[] {
  const flagged = concat(portfolio.projects.map(({ blockers }) => digestOf(blockers).flagged));
  return withPriors(flagged.sort(surestFirst), portfolio);
}

function mend(
  before: readonly Recurrence[],
  { gone, come }: Record<"gone" | "come", BlockerSummary[]>,
  portfolio: Portfolio,
): Recurrence[] {
  const found: Recurrence[] = [];
  const affected = [...come];
  before.forEach((one) => {
    if (gone.includes(one.blocker)) return;
    if (gone.includes(one.prior)) affected.push(one.blocker);
    else found.push(one);
  });
  const flagged = affected.flatMap((blocker) => flaggedOf(blocker) ?? []);
  for (const one of withPriors(flagged, portfolio)) {
    const place = firstWhere(found, (other) => surestFirst(one, other) < 0);
    found.splice(place, 0, one);
  }
  return found;
}

/** In a lineage, each stays the same object until one of its two blockers changes. */
function withPriors(flagged: readonly Flagged[], portfolio: Portfolio): Recurrence[] {
  const { lineage } = portfolio;
  const found: Recurrence[] = [];
  flagged.forEach(({ blocker, priorId, confidence }) => {
    const prior = portfolio.find(priorId);
    if (!prior) return;
    const kept = lineage && byBlocker.get(blocker);
    const recurrence = kept?.prior === prior ? kept : new Recurrence(blocker, prior, confidence);
    if (lineage && recurrence !== kept) byBlocker.set(blocker, recurrence);
    found.push(recurrence);
  });
  return found;
}
