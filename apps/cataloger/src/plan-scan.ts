import { Plan, planFlags, planLinks, planReverseEdges, withUniqueIds } from "@blocker/catalog";
import { expireClaim, hasExpired } from "@blocker/claims";
import { type DependencyMap, Graph, type HintOutcome, type LinkerMemo, relink } from "@blocker/linker";
import { type DetectorMemo, detectRecurrences, type Tunables } from "@blocker/recurrence";
import type { ScanCounts, UnresolvedHint } from "@blocker/render";
import {
  type Blocker,
  countByStatus,
  groupBy,
  idMaker,
  isActive,
  MAX_BLOCKERS,
  plural,
  type Totals,
} from "@blocker/schema";
import { type Snapshot, takenIds } from "@blocker/store";
import { keepWithTrackers, type ProjectSources, planDiscovery } from "@blocker/triage";
import { runNotes } from "./run-notes.ts";
import type { ScanResult } from "./types.ts";

/** What one scan leaves for the next, to save time. */
export interface Memos {
  linker: LinkerMemo;
  detector: DetectorMemo;
}

export interface ScanInput {
  snapshot: Snapshot;
  /** Of the projects that can be written. */
  sources: readonly ProjectSources[];
  runId: string;
  now: Date;
  aliases: DependencyMap;
  tunables: Tunables;
}

/** One thing that a scan does to a blocker, as people count it. */
export interface ScanEvent {
  outcome: keyof ScanCounts;
  blocker: Blocker;
}

/** What the result and the report say of the catalog as planned. It is plain JSON. */
export interface Summary {
  totals: Totals;
  linker: ScanResult["linker"];
  unresolved: UnresolvedHint[];
  notes: string[];
}

export interface ScanPlan {
  plan: Plan;
  events: ScanEvent[];
  /** Why a project's sources were left out, by its path. */
  refusals: Map<string, string>;
  summary: Summary;
  forwardWrites: number;
  reverseWrites: number;
}

/** Every phase of a scan, in memory: discovery and the sweep, claim expiry, the linker, then the detector. */
export function planScan(input: ScanInput, memos: Partial<Memos>): ScanPlan & { memos: Memos } {
  const { snapshot, sources, runId, now, aliases, tunables } = input;
  const plan = new Plan(snapshot.blockers);
  let makeId: ReturnType<typeof idMaker> | undefined;
  const newId = (title: string): string => {
    makeId ??= idMaker(takenIds(snapshot), now);
    return makeId(title);
  };
  const run = { id: runId, now, newId };
  const byProject = groupBy(plan.blockers, (blocker) => blocker.project_path);
  const events: ScanEvent[] = [];
  const refusals = new Map<string, string>();
  for (const projectSources of keepWithTrackers(sources, byProject)) {
    const blockers = byProject.get(projectSources.project.path) ?? [];
    for (const blocker of blockers.filter((one) => hasExpired(one, now))) {
      if (plan.edit(blocker, expireClaim(blocker, runId, now))) events.push({ outcome: "released", blocker });
    }
    const changes = planDiscovery(projectSources, blockers, run);
    const added = changes.filter(({ outcome }) => outcome === "new").length;
    if (added > 0 && plan.blockers.length + added > MAX_BLOCKERS) {
      refusals.set(projectSources.project.path, noRoomFor(added));
      continue;
    }
    for (const change of changes) {
      const { outcome, blocker } = change;
      if (change.outcome === "new") plan.create(blocker, change.log);
      else if (!plan.edit(blocker, change.edit)) continue;
      if (outcome) events.push({ outcome, blocker });
    }
  }

  const blockers = withUniqueIds(plan.blockers);
  const links = relink(blockers, { aliases, memo: memos.linker });
  const forwardWrites = planLinks(plan, blockers, links, now);
  const reverseWrites = planReverseEdges(plan, blockers, new Graph(plan.blockers, snapshot), now);
  const detection = detectRecurrences(blockers, { now, tunables, memo: memos.detector });
  planFlags(plan, blockers, detection.flags);
  return {
    plan,
    events,
    refusals,
    summary: summaryOf(input, plan.blockers, links.hints),
    forwardWrites,
    reverseWrites,
    memos: { linker: links.memo, detector: detection.memo },
  };
}

function summaryOf({ sources, tunables }: ScanInput, blockers: Blocker[], hints: readonly HintOutcome[]): Summary {
  const projects = sources.map(({ project }) => project);
  return {
    totals: countByStatus(blockers),
    linker: {
      hints: hints.length,
      resolved: hints.filter(({ outcome }) => outcome === "linked").length,
      high_leverage: blockers.filter((one) => isActive(one.status) && one.depended_on_by_count > 0).length,
    },
    unresolved: hints.filter(({ outcome }) => outcome === "unresolved"),
    notes: runNotes(projects, blockers, tunables),
  };
}

function noRoomFor(added: number): string {
  const hint = "Add some of its files to its `exclude` globs, remove a project, or delete old resolved blockers.";
  return `Its sources were left out: ${plural(added, "new blocker")} would pass the catalog's limit of ${MAX_BLOCKERS}. ${hint}`;
}
