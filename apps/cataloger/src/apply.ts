import { problemAt } from "@blocker/schema";
import { blockersFolder, type Change, type FailedChange, type Writer } from "@blocker/store";
import type { ScanPlan } from "./plan-scan.ts";
import type { Run } from "./run-state.ts";
import type { ScanOptions } from "./types.ts";

/** With the events, these make a run worth a report of its own. The other fields are bookkeeping. */
const RELATIONS = ["depends_on_blockers", "depended_on_by", "possible_recurrence_of"];

/** A plan as far as it was written. */
export interface Applied extends ScanPlan {
  touchedFiles: boolean;
  /** Nothing changed that its report would tell of. */
  isQuiet: boolean;
}

/** Marks the projects whose blockers cannot be written, so that nothing is planned from their sources. */
export function dropUnwritable(writer: Writer, run: Run): void {
  for (const reading of run.readings) {
    const { path } = reading.sources.project;
    try {
      writer.requireWritable(blockersFolder(path));
    } catch (error) {
      const message = `The project was not scanned, since its blockers cannot be written: ${problemAt(path, error).message}`;
      reading.problems.push({ path, message });
      reading.failed = true;
    }
  }
}

/** Writes the blocker files. One that cannot be written becomes a problem of the run, and stops no other. */
export async function applyPlan(
  writer: Writer,
  run: Run,
  planned: ScanPlan,
  onProgress: ScanOptions["onProgress"],
): Promise<Applied> {
  const changes = planned.plan.changes();
  const failures = await writer.apply(changes, run.now, (done) =>
    onProgress?.("Writing blockers", done, changes.length),
  );
  recordFailures(run, planned, failures);
  const failed = new Set(failures.map(({ path }) => path));
  const events = planned.events.filter(({ blocker }) => !failed.has(blocker.path));
  const relates = (change: Change): boolean =>
    "edit" in change && !failed.has(change.blocker.path) && RELATIONS.some((field) => field in change.edit.set);
  const isQuiet = events.length === 0 && !changes.some(relates);
  return { ...planned, events, touchedFiles: changes.length > 0, isQuiet };
}

function recordFailures(run: Run, { plan }: ScanPlan, failures: readonly FailedChange[]): void {
  if (failures.length === 0) return;
  const projectOf = new Map(plan.blockers.map((blocker) => [blocker.path, blocker.project_path]));
  for (const { path, error } of failures) {
    const reading = run.readings.find(({ sources }) => sources.project.path === projectOf.get(path));
    if (!reading?.failed) (reading ?? run).problems.push(problemAt(path, error));
  }
}
