import { existsSync } from "node:fs";
import { type Context, foldersAmong, openCatalog, sendNotices, View, withFolders } from "@blocker/catalog";
import { readTunables } from "@blocker/recurrence";
import { type Project, timestamp } from "@blocker/schema";
import { readLastScan, searchTexts, takeScanLock } from "@blocker/store";
import { applyPlan, dropUnwritable } from "./apply.ts";
import { planRun } from "./plan-run.ts";
import { publish } from "./publish.ts";
import { type ProjectReading, readProjects } from "./read-projects.ts";
import { emptyResult, resultOf } from "./result.ts";
import { newRunId } from "./run-id.ts";
import type { Run } from "./run-state.ts";
import type { ScanOptions, ScanResult } from "./types.ts";

export async function scan(options: ScanOptions): Promise<ScanResult> {
  const { context } = openCatalog({ ...options, readOnly: options.dryRun, watch: false });
  const result = await scanUnderLock(context, options);
  if (result.dry_run) return result;
  const { warnings, problems } = await sendNotices(context);
  return { ...result, warnings: [...result.warnings, ...warnings], problems: [...result.problems, ...problems] };
}

/** Read, plan, apply. Sources are read before any writer's lock is taken, since that is the slow part. */
async function scanUnderLock(context: Context, options: ScanOptions): Promise<ScanResult> {
  const { paths = [], dryRun = false, onProgress } = options;
  const { store } = context;
  const { folders, skipped } = foldersAmong(paths, context.cwd);
  const registered = (await store.registry()).projects;
  if (registered.length + folders.length === 0) return emptyResult(dryRun);

  const startedAt = context.now();
  const lock = dryRun ? null : takeScanLock(store.paths);
  try {
    const lastScan = readLastScan(store.paths);
    const id = newRunId(store.paths, lastScan, startedAt);
    lock?.sign(id, timestamp(startedAt));
    const register = (projects: readonly Project[]): Project[] => withFolders(projects, folders);
    const projects =
      folders.length === 0 ? registered : dryRun ? register(registered) : await store.editRegistry(register);
    const snapshot = await store.read({ projects, beforeIndexes: true });
    const read = (): Promise<ProjectReading[]> => readProjects(store, snapshot, onProgress);
    const { readings, problems, agent } =
      options.agent !== undefined || existsSync(store.paths.modelFinds)
        ? await (await import("./model/with-finds.ts")).readWithFinds(context, read, options)
        : { readings: await read(), problems: [], agent: null };
    // Others have changed blockers while the model read, and no edit of ours may be dated before theirs.
    const now = agent ? context.now() : startedAt;
    const { tunables, notes: warnings } = readTunables(context.env);
    const run: Run = {
      id,
      now,
      dryRun,
      lastScan,
      readings,
      agent,
      tunables,
      warnings,
      problems: [...skipped, ...problems],
    };
    if (dryRun) return resultOf(run, new View(snapshot, now), planRun(context, run, snapshot));

    const { result, after, touchedFiles } = await store.write(async (writer) => {
      // Every file was checked as the scan began, and another writer's change since then moves its folder's stamp.
      const before = await store.read({ around: agent ? undefined : [] });
      dropUnwritable(writer, run);
      const done = await applyPlan(writer, run, planRun(context, run, before), onProgress);
      const after = done.touchedFiles ? await store.read() : before;
      return { result: await publish(context, writer, run, done, after), after, touchedFiles: done.touchedFiles };
    });
    // So that the first search is as quick as the rest.
    if (touchedFiles || !lastScan) for (const project of after.projects) searchTexts(store, project);
    return result;
  } finally {
    lock?.release();
  }
}
