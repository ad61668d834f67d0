import { type BlockerSummary, changesBetween, concat, firstWhere, oncePerObject } from "@blocker/schema";
import { digestOf, type Flagged, flaggedOf, surestFirst } from "./digest.ts";
import { likeness } from "./likeness.ts";
import type { Portfolio } from "./portfolio.ts";

/** Past this many changed blockers, sorting the list again is as quick as mending it. */
const MOST_MENDED = 32;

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
const byLineage = new WeakMap<object, Listing & { blockers: BlockerSummary[] }>();

interface Listing {
  found: Recurrence[];
  /** Flagged as like a blocker that is not there. */
  orphans: BlockerSummary[];
}

/** Those whose earlier blocker still exists: surest first, then newest, then by ID. */
export const recurrences = oncePerObject((portfolio: Portfolio): Recurrence[] => {
  const { lineage, projects } = portfolio;
  if (!lineage) return findAll(portfolio).found;
  const blockers = concat(projects.map((project) => project.blockers));
  const before = byLineage.get(lineage);
  const listing = (before && mend(before, changesBetween(before.blockers, blockers), portfolio)) ?? findAll(portfolio);
  byLineage.set(lineage, { ...listing, blockers });
  return listing.found;
});

function findAll(portfolio: Portfolio): Listing {
  const flagged = concat(portfolio.projects.map(({ blockers }) => digestOf(blockers).flagged));
  return withPriors(flagged.sort(surestFirst), portfolio);
}

function mend(
  before: Listing,
  { gone, come }: Record<"gone" | "come", BlockerSummary[]>,
  portfolio: Portfolio,
): Listing | null {
  if (gone.length + come.length > MOST_MENDED) return null;
  const found: Recurrence[] = [];
  const affected = come.concat(before.orphans.filter((orphan) => !gone.includes(orphan)));
  before.found.forEach((one) => {
    if (gone.includes(one.blocker)) return;
    if (gone.includes(one.prior)) affected.push(one.blocker);
    else found.push(one);
  });
  const flagged = affected.flatMap((blocker) => flaggedOf(blocker) ?? []);
  const { found: fresh, orphans } = withPriors(flagged, portfolio);
  for (const one of fresh) {
    const place = firstWhere(found, (other) => surestFirst(one, other) < 0);
    found.splice(place, 0, one);
  }
  return { found, orphans };
}

/** In a lineage, each stays the same object until one of its two blockers changes. */
function withPriors(flagged: readonly Flagged[], portfolio: Portfolio): Listing {
  const { lineage } = portfolio;
  const listing: Listing = { found: [], orphans: [] };
  flagged.forEach(({ blocker, priorId, confidence }) => {
    const prior = portfolio.find(priorId);
    if (!prior) {
      listing.orphans.push(blocker);
      return;
    }
    const kept = lineage && byBlocker.get(blocker);
    const recurrence = kept?.prior === prior ? kept : new Recurrence(blocker, prior, confidence);
    if (lineage && recurrence !== kept) byBlocker.set(blocker, recurrence);
    listing.found.push(recurrence);
  });
  return listing;
}
