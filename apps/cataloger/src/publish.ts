import { rmSync } from "node:fs";
import {
  type Context,
  handOffAll,
  portfolioOf,
  View,
  writeDashboardPage,
  writeProjectIndex,
  writeSharedViews,
} from "@blocker/catalog";
import { countActivity, type RunReport, renderRunReport } from "@blocker/render";
import { problemAt, timestamp } from "@blocker/schema";
import {
  homeTarget,
  type LastScan,
  removeHomeLeftovers,
  type Snapshot,
  type StoredBlocker,
  type Writer,
  writeDerived,
  writeLastScan,
} from "@blocker/store";
import type { Applied } from "./apply.ts";
import { readBlueprints } from "./blueprints.ts";
import { appendHistory } from "./history.ts";
import { readLoggedFixes } from "./logged-fixes.ts";
import type { ScanEvent, ScanPlan } from "./plan-scan.ts";
import { resultOf } from "./result.ts";
import { reportPath } from "./run-id.ts";
import type { Run } from "./run-state.ts";
import type { ScanResult } from "./types.ts";

const RECENT_IDS_KEPT = 50;

/** Writes all that follows from the blockers: handoff notes, indexes, histories, shared views and the run report. */
export async function publish(
  context: Context,
  writer: Writer,
  run: Run,
  done: Applied,
  snapshot: Snapshot,
): Promise<ScanResult> {
  const { paths } = context.store;
  const view = new View(snapshot, run.now);
  const handoffs = await handOffAll(context, view, resolvedAmong(snapshot, done.events), run.warnings);
  const lastScan: LastScan = {
    ...lastScanOf(run, done.isQuiet),
    activity: countActivity(snapshot.blockers, run.now),
    blueprints: await readBlueprints(snapshot),
  };
  await writeProjectFiles(context, writer, run, snapshot, lastScan);
  const portfolio = portfolioOf(paths, view, lastScan);
  lastScan.loggedFixes = readLoggedFixes(portfolio);
  removeHomeLeftovers(paths);
  writeLastScan(paths, lastScan);

  await writeSharedViews(context.store, portfolio);
  writeDashboardPage(paths);
  const result = resultOf(run, view, done);
  const report = reportPath(paths, run.id);
  writeDerived(homeTarget(report), renderRunReport(reportOf(context, run, done, result), portfolio));
  if (done.isQuiet && run.lastScan?.quietRunId) rmSync(reportPath(paths, run.lastScan.quietRunId), { force: true });
  return {
    ...result,
    handoffs,
    files: { master_index: paths.masterIndex, report, status: paths.status, dashboard: paths.dashboard },
  };
}

function resolvedAmong({ blockers }: Snapshot, events: readonly ScanEvent[]): StoredBlocker[] {
  const paths = new Set(events.filter(({ outcome }) => outcome === "resolved").map(({ blocker }) => blocker.path));
  return blockers.filter((blocker) => blocker.status === "resolved" && paths.has(blocker.path));
}

function lastScanOf({ id, now, lastScan: before, readings }: Run, isQuiet: boolean): LastScan {
  const stamp = { id, at: timestamp(now) };
  const scanned = readings.filter(({ failed }) => !failed).map(({ sources }) => [sources.project.path, stamp]);
  return {
    ...stamp,
    projects: { ...before?.projects, ...Object.fromEntries(scanned) },
    problems: Object.fromEntries(readings.map(({ sources, problems }) => [sources.project.path, problems])),
    recentIds: [...(before?.recentIds ?? []), id].slice(-RECENT_IDS_KEPT),
    quietRunId: isQuiet ? id : (before?.quietRunId ?? null),
  };
}

async function writeProjectFiles(
  { store }: Context,
  writer: Writer,
  run: Run,
  snapshot: Snapshot,
  lastScan: LastScan,
): Promise<void> {
  const readings = new Map(run.readings.map((reading) => [reading.sources.project.path, reading]));
  const writes = snapshot.projects.map(async (project) => {
    const reading = readings.get(project.project.path);
    if (!reading || reading.failed) return;
    try {
      for (const { folder } of project.places) writer.removeLeftovers(folder);
      await writeProjectIndex(store, writer, project, lastScan, run.now);
      await appendHistory(writer, project.project.path, run.id);
    } catch (error) {
      reading.problems.push(problemAt(project.project.path, error));
    }
  });
  await Promise.all(writes);
}

function reportOf(
  { store, now }: Context,
  run: Run,
  { summary, forwardWrites, reverseWrites }: ScanPlan,
  result: ScanResult,
): RunReport {
  return {
    id: run.id,
    startedAt: timestamp(run.now),
    endedAt: timestamp(now()),
    registered: result.registered,
    skipped: result.registered - run.readings.length,
    projects: result.projects,
    linker: {
      hints: result.linker.hints,
      resolved: result.linker.resolved,
      forwardWrites,
      reverseWrites,
      unresolved: summary.unresolved,
    },
    masterIndexPath: store.paths.masterIndex,
    notes: [...result.problems.map(({ path, message }) => `${path}: ${message}`), ...run.warnings, ...summary.notes],
  };
}
