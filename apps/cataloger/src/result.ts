import { problemsOf, type View } from "@blocker/catalog";
import { countByStatus } from "@blocker/schema";
import { countByProject } from "./counts.ts";
import { doubtsIn } from "./doubts.ts";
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
    doubted: [],
    disputed: [],
    handoffs: [],
    linker: { hints: 0, resolved: 0, high_leverage: 0 },
    agent: null,
    problems: [],
    warnings: [],
    files: null,
  };
}

export function resultOf(run: Run, view: View, { events, summary }: ScanPlan): ScanResult {
  const { snapshot } = view;
  const scanned = run.readings.filter(({ failed }) => !failed).map(({ sources }) => sources.project);
  return {
    run_id: run.id,
    dry_run: run.dryRun,
    registered: snapshot.projects.length,
    projects: countByProject(scanned, events),
    totals: run.dryRun ? summary.totals : countByStatus(snapshot.blockers),
    partial: snapshot.partial || run.readings.some(({ failed, sources }) => failed || sources.unreadable.length > 0),
    changes: events.map(({ outcome, blocker: { id, project, title } }) => ({ outcome, id, project, title })),
    ...doubtsIn(run.readings, snapshot),
    handoffs: [],
    linker: summary.linker,
    agent: run.agent,
    problems: [...run.problems, ...run.readings.flatMap(({ problems }) => problems), ...problemsOf(view, null)],
    warnings: run.warnings,
    files: null,
  };
}
