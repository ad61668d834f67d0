import { candidates, openCatalog, problemsOf, readView, type View } from "@blocker/catalog";
import { DEFAULT_WORKSTREAM, needsOwnersWord, type RankedBlocker } from "@blocker/schema";
import { readLastScan } from "@blocker/store";
import { assess, skip } from "./assess.ts";
import { plannedCycle } from "./cycle/record.ts";
import { runCycle } from "./cycle/run-cycle.ts";
import { type RunContext, runContextOf } from "./run-context.ts";
import { type Selection, selectionOf } from "./selection.ts";
import type { UnblockOptions, UnblockResult } from "./types.ts";

type Work = Pick<UnblockResult, "cycles" | "skipped">;

export async function unblock(options: UnblockOptions): Promise<UnblockResult> {
  const catalog = openCatalog({ ...options, readOnly: options.dryRun });
  const { cwd, store } = catalog.context;
  const view = await readView(catalog.context);
  const selection = selectionOf(view, options, cwd);
  const queue = queueOf(view, selection, cwd);
  const run = runContextOf(catalog, view, options);
  const work: Work = { cycles: [], skipped: [] };
  await workThrough(run, queue, options, work).catch((error) => {
    if (error !== run.signal?.reason) throw error;
  });
  return {
    run_id: run.name,
    scope: { project: selection.project ?? null, workstream: selection.workstream ?? null },
    ...work,
    interrupted: run.signal?.aborted ?? false,
    views: { master_index: store.paths.masterIndex, status: store.paths.status, dashboard: store.paths.dashboard },
    problems: [...run.library.problems, ...problemsOf(view, readLastScan(store.paths))],
    warnings: [...new Set(run.warnings)],
  };
}

/** What can be claimed, and the escalated blockers that a check could yet prove cleared, in order. */
function queueOf(view: View, { id, project, workstream }: Selection, cwd: string): RankedBlocker[] {
  const escalated = view.blockers.filter(
    (one) =>
      one.status === "unresolvable" &&
      one.project_path === (project ?? one.project_path) &&
      (workstream === undefined || (one.workstream ?? DEFAULT_WORKSTREAM) === workstream) &&
      !needsOwnersWord(one.category) &&
      one.read().check,
  );
  return view
    .ranked([...candidates(view, { project, workstream }, cwd), ...escalated])
    .filter((one) => one.id === (id ?? one.id))
    .map((one) => view.detail(one));
}

/** Takes each blocker at most once. One that waits gets its turn when the run has resolved all that it waits on. */
async function workThrough(
  run: RunContext,
  queue: RankedBlocker[],
  options: UnblockOptions,
  work: Work,
): Promise<void> {
  const resolved = new Set<string>();
  const upstreamOf = ({ waiting_on }: RankedBlocker): string[] => waiting_on.filter((id) => !resolved.has(id));
  let waiting = queue;
  for (let known = -1; known < resolved.size; ) {
    known = resolved.size;
    const turn = waiting.filter((blocker) => upstreamOf(blocker).length === 0);
    waiting = waiting.filter((blocker) => upstreamOf(blocker).length > 0);
    for (const blocker of turn) {
      run.signal?.throwIfAborted();
      const plan = await assess(run, blocker);
      const done = "cause" in plan ? plan : options.dryRun ? plannedCycle(plan) : await runCycle(run, plan);
      if ("cause" in done) {
        work.skipped.push(done);
        continue;
      }
      work.cycles.push(done);
      if (!options.all) return;
      if (done.outcome === "resolved") resolved.add(done.id);
    }
  }
  for (const blocker of waiting) {
    work.skipped.push(skip(blocker, "upstream", `It waits on ${upstreamOf(blocker).join(", ")}. Clear that first.`));
  }
}
