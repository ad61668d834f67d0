import { type BlockerSummary, compareText, countByStatus, isActive, oncePerObject, type Totals } from "@blocker/schema";

/** An active blocker that is marked as a possible recurrence. */
export interface Flagged {
  blocker: BlockerSummary;
  priorId: string;
  confidence: number;
}

/** All that the shared views need from a pass over one project's blockers. */
export interface Digest {
  totals: Totals;
  oldestIdle: string | null;
  highestIdlePriority: number | null;
  hasWorkstreams: boolean;
  /** In the order of `mostUrgentFirst`. */
  held: BlockerSummary[];
  /** In order of ID. */
  escalated: BlockerSummary[];
  /** In the order of `surestFirst`. */
  flagged: Flagged[];
}

/** Made once for each list, so that after a change in one project the others cost nothing. */
export const digestOf = oncePerObject((blockers: readonly BlockerSummary[]): Digest => {
  const digest: Digest = {
    totals: { ...countByStatus([]), total: blockers.length },
    oldestIdle: null,
    highestIdlePriority: null,
    hasWorkstreams: false,
    held: [],
    escalated: [],
    flagged: [],
  };
  blockers.forEach((blocker) => {
    const { status, created_at, priority } = blocker;
    digest.totals[status]++;
    digest.hasWorkstreams ||= blocker.workstream !== null;
    if (status === "unresolvable") digest.escalated.push(blocker);
    if (!isActive(status)) return;
    const flagged = flaggedOf(blocker);
    if (flagged) digest.flagged.push(flagged);
    if (status !== "idle") digest.held.push(blocker);
    else {
      if (created_at !== null && (digest.oldestIdle === null || created_at < digest.oldestIdle))
        digest.oldestIdle = created_at;
      digest.highestIdlePriority = Math.min(priority, digest.highestIdlePriority ?? priority);
    }
  });
  digest.escalated.sort((a, b) => compareText(a.id, b.id));
  digest.held.sort(mostUrgentFirst);
  digest.flagged.sort(surestFirst);
  return digest;
});

export function flaggedOf(blocker: BlockerSummary): Flagged | null {
  const { status, possible_recurrence_of: priorId } = blocker;
  if (priorId === null || !isActive(status)) return null;
  const confidence = blocker.recurrence_confidence;
  return confidence === null ? null : { blocker, priorId, confidence };
}

/** Then by ID. */
export function mostUrgentFirst(a: BlockerSummary, b: BlockerSummary): number {
  return a.priority - b.priority || compareText(a.id, b.id);
}

/** Then the newest, then by ID. */
export function surestFirst(a: Omit<Flagged, "priorId">, b: Omit<Flagged, "priorId">): number {
  return (
    b.confidence - a.confidence ||
    compareText(b.blocker.created_at ?? "", a.blocker.created_at ?? "") ||
    compareText(a.blocker.id, b.blocker.id)
  );
}
