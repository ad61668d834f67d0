import { openCatalog, problemsOf, readView, sendNotices } from "@blocker/catalog";
import { messageOf } from "@blocker/schema";
import { readLastScan } from "@blocker/store";
import { assess } from "./assess.ts";
import { plannedCycle } from "./cycle/record.ts";
import { runCycle } from "./cycle/run-cycle.ts";
import { Queue, whyNotQueued } from "./queue.ts";
import { type RunContext, runContextOf } from "./run-context.ts";
import { selectionOf } from "./selection.ts";
import type { UnblockOptions, UnblockResult } from "./types.ts";

type Work = Pick<UnblockResult, "cycles" | "skipped">;

export async function unblock(options: UnblockOptions): Promise<UnblockResult> {
  const catalog = openCatalog({ ...options, readOnly: options.dryRun }).withoutNotices();
  const { cwd, store } = catalog.context;
  const view = await readView(catalog.context);
  const selection = selectionOf(view, options, cwd);
  const queue = new Queue(view, selection, cwd);
  const run = runContextOf(catalog, view, options);
  const named = selection.id === undefined ? undefined : view.graph.get(selection.id);
  const work: Work = { cycles: [], skipped: named && queue.isEmpty ? [whyNotQueued(view, named)] : [] };
  await workThrough(run, queue, options, work).catch((error) => {
    if (error === run.signal?.reason) return;
    if (work.cycles.length === 0) throw error;
    // What was done until then, with its handoffs, must still be told.
    run.warnings.push(`The run stopped early: ${messageOf(error)}`);
  });
  const notice = options.dryRun ? { warnings: [], problems: [] } : await sendNotices(catalog.context);
  return {
    run_id: run.name,
    scope: { project: selection.project ?? null, workstream: selection.workstream ?? null },
    ...work,
    interrupted: run.signal?.aborted ?? false,
    views: { master_index: store.paths.masterIndex, status: store.paths.status, dashboard: store.paths.dashboard },
    problems: [...run.library.problems, ...problemsOf(view, readLastScan(store.paths)), ...notice.problems],
    warnings: [...new Set(run.warnings), ...notice.warnings],
  };
}

async function workThrough(run: RunContext, queue: Queue, { all, dryRun }: UnblockOptions, work: Work): Promise<void> {
  for (const blocker of queue) {
    run.signal?.throwIfAborted();
    const plan = await assess(run, run.view.detail(blocker));
    const done = "cause" in plan ? plan : dryRun ? plannedCycle(run, plan) : await runCycle(run, plan);
    if ("cause" in done) {
      work.skipped.push(done);
      continue;
    }
    work.cycles.push(done);
    if (!all) return;
    // A dry run has a proof when the check passes.
    if (done.proof !== null) queue.markResolved(done.id);
  }
  work.skipped = work.skipped.concat(queue.stillWaiting());
}
