import { problemsOf, type View } from "@blocker/catalog";
import { countByStatus, isActive } from "@blocker/schema";
import { countByProject } from "./counts.ts";
import type { ScanPlan } from "./plan-scan.ts";
import type { Run } from "./run-state.ts";
import type { ScanResult } from "./types.ts";

export function emptyResult(dryRun: boolean): ScanResult {
  return {
    run_id: null,
    dry_run: dryRun,
    registered: 0,
    projects: [],
    totals: countByStatus([]),
    partial: false,
    changes: [],
    handoffs: [],
    linker: { hints: 0, resolved: 0, high_leverage: 0 },
    agent: null,
    problems: [],
    warnings: [],
    files: null,
  };
}

export function resultOf(run: Run, view: View, { plan, events, links }: ScanPlan): ScanResult {
  const { snapshot } = view;
  const blockers = run.dryRun ? plan.blockers : snapshot.blockers;
  const scanned = run.readings.filter(({ failed }) => !failed).map(({ sources }) => sources.project);
  return {
    run_id: run.id,
    dry_run: run.dryRun,
    registered: snapshot.projects.length,
    projects: countByProject(scanned, events),
    totals: countByStatus(blockers),
    partial: snapshot.partial || run.readings.some(({ failed, sources }) => failed || sources.unreadable.length > 0),
    changes: events.map(({ outcome, blocker: { id, project, title } }) => ({ outcome, id, project, title })),
    handoffs: [],
    linker: {
      hints: links.hints.length,
      resolved: links.hints.filter(({ outcome }) => outcome === "linked").length,
      high_leverage: plan.blockers.filter((one) => isActive(one.status) && one.depended_on_by_count > 0).length,
    },
    agent: run.agent,
    problems: [...run.problems, ...run.readings.flatMap(({ problems }) => problems), ...problemsOf(view, null)],
    warnings: run.warnings,
    files: null,
  };
}
