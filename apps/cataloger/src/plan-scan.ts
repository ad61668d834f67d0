import { Plan, planFlags, planLinks, planReverseEdges, withUniqueIds } from "@blocker/catalog";
import { expireClaim, hasExpired } from "@blocker/claims";
import { type DependencyMap, Graph, type LinkResult, linkBlockers } from "@blocker/linker";
import { type DetectorMemo, detectRecurrences, type Tunables } from "@blocker/recurrence";
import type { ScanCounts } from "@blocker/render";
import { type Blocker, BlockerError, groupBy, idMaker, MAX_BLOCKERS } from "@blocker/schema";
import { type Snapshot, takenIds } from "@blocker/store";
import { keepWithTrackers, type ProjectSources, planDiscovery } from "@blocker/triage";

export interface ScanInput {
  snapshot: Snapshot;
  /** Of the projects that can be written. */
  sources: readonly ProjectSources[];
  runId: string;
  now: Date;
  aliases: DependencyMap;
  tunables: Tunables;
  memo: DetectorMemo | undefined;
}

/** One thing that a scan does to a blocker, as people count it. */
export interface ScanEvent {
  outcome: keyof ScanCounts;
  blocker: Blocker;
}

export interface ScanPlan {
  plan: Plan;
  events: ScanEvent[];
  links: LinkResult;
  forwardWrites: number;
  reverseWrites: number;
  flagWrites: number;
  memo: DetectorMemo;
}

/** Every phase of a scan, in memory: discovery and the sweep, claim expiry, the linker, then the detector. */
export function planScan({ snapshot, sources, runId, now, aliases, tunables, memo }: ScanInput): ScanPlan {
  const plan = new Plan(snapshot.blockers);
  const run = { id: runId, now, newId: idMaker(takenIds(snapshot), now) };
  const byProject = groupBy(plan.blockers, (blocker) => blocker.project_path);
  const events: ScanEvent[] = [];
  for (const projectSources of keepWithTrackers(sources, byProject)) {
    const blockers = byProject.get(projectSources.project.path) ?? [];
    for (const blocker of blockers.filter((one) => hasExpired(one, now))) {
      if (plan.edit(blocker, expireClaim(blocker, runId, now))) events.push({ outcome: "released", blocker });
    }
    for (const change of planDiscovery(projectSources, blockers, run)) {
      const { outcome, blocker } = change;
      if (change.outcome === "new") plan.create(blocker, change.log);
      else if (!plan.edit(blocker, change.edit)) continue;
      if (outcome) events.push({ outcome, blocker });
    }
    if (plan.blockers.length > MAX_BLOCKERS) throw tooMany(projectSources);
  }

  const blockers = withUniqueIds(plan.blockers);
  const links = linkBlockers(blockers, { aliases });
  const forwardWrites = planLinks(plan, blockers, links, now);
  const reverseWrites = planReverseEdges(plan, blockers, new Graph(plan.blockers, snapshot), now);
  const detection = detectRecurrences(blockers, { now, tunables, memo });
  return {
    plan,
    events,
    links,
    forwardWrites,
    reverseWrites,
    flagWrites: planFlags(plan, blockers, detection.flags),
    memo: detection.memo,
  };
}

function tooMany({ project }: ProjectSources): BlockerError {
  return new BlockerError(
    "limit_exceeded",
    `With ${project.path}, the catalog would pass its limit of ${MAX_BLOCKERS} blockers. Nothing was changed.`,
    "Exclude some of its files in the registry, remove a project, or delete old resolved blockers.",
  );
}
