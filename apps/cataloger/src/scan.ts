import { existsSync } from "node:fs";
import { type Context, foldersAmong, openCatalog, readAliases, sendNotices, withFolders } from "@blocker/catalog";
import { type DetectorMemo, readTunables } from "@blocker/recurrence";
import { type Project, problemAt, timestamp } from "@blocker/schema";
import { blockersFolder, readLastScan, type Snapshot, takeScanLock, type Writer } from "@blocker/store";
import { planScan, type ScanPlan } from "./plan-scan.ts";
import { publish } from "./publish.ts";
import { type ProjectReading, planStops, readProject } from "./read-project.ts";
import { emptyResult, type Run, resultOf } from "./result.ts";
import { newRunId } from "./run-id.ts";
import { strayFiles } from "./strays.ts";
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
    const snapshot = await store.read({ projects, around: dryRun ? undefined : [] });
    const read = (): Promise<ProjectReading[]> => readAll(context, snapshot, onProgress);
    const { readings, problems, agent } =
      options.agent !== undefined || existsSync(store.paths.modelFinds)
        ? await (await import("./model/with-finds.ts")).readWithFinds(context, read, options)
        : { readings: await read(), problems: [], agent: null };
    // Others have changed blockers while the model read, and no edit of ours may be dated before theirs.
    const now = agent ? context.now() : startedAt;
    const run: Run = {
      id,
      now,
      dryRun,
      lastScan,
      readings,
      agent,
      problems: [...skipped, ...problems],
      ...readTunables(context.env),
    };
    if (dryRun) return resultOf(run, snapshot, planRun(context, run, snapshot));

    return await store.write(async (writer) => {
      const current = await store.read();
      dropUnwritable(writer, run);
      const planned = planRun(context, run, current);
      const changes = planned.plan.changes();
      const failures = await writer.apply(changes, now, (done) =>
        onProgress?.("Writing blockers", done, changes.length),
      );
      return publish(context, writer, run, planned, changes.length > 0 ? await store.read() : current, failures);
    });
  } finally {
    lock?.release();
  }
}

async function readAll(
  { store }: Context,
  snapshot: Snapshot,
  onProgress: ScanOptions["onProgress"],
): Promise<ProjectReading[]> {
  const stops = planStops(snapshot.projects);
  const allStops = [...stops.values()].flat();
  const readings: ProjectReading[] = [];
  for (const project of snapshot.projects) {
    const own = stops.get(project.project.path);
    if (!own) continue;
    onProgress?.(`Reading ${project.project.name}`, readings.length + 1, stops.size);
    const reading = await readProject(store, project, own, allStops);
    for (const { root, standsFor } of own) {
      if (root !== standsFor) reading.problems.push(...strayFiles(snapshot, root, standsFor));
    }
    readings.push(reading);
  }
  return readings;
}

function dropUnwritable(writer: Writer, run: Run): void {
  for (const reading of run.readings) {
    const { path } = reading.sources.project;
    try {
      writer.requireWritable(blockersFolder(path));
    } catch (error) {
      const { message } = problemAt(path, error);
      reading.problems.push({
        path,
        message: `The project was not scanned, since its blockers cannot be written: ${message}`,
      });
      reading.failed = true;
    }
  }
}

function planRun({ store }: Context, run: Run, snapshot: Snapshot): ScanPlan {
  const { aliases, problems } = readAliases(store.paths);
  run.problems.push(...problems);
  const reachable = new Set(snapshot.projects.filter((one) => one.reachable).map(({ project }) => project.path));
  for (const reading of run.readings) reading.failed ||= !reachable.has(reading.sources.project.path);
  const sources = run.readings.filter(({ failed }) => !failed).map((reading) => reading.sources);
  const memo = store.cache.read<DetectorMemo>("detector")?.value;
  const planned = planScan({ snapshot, sources, runId: run.id, now: run.now, aliases, tunables: run.tunables, memo });
  if (planned.memo !== memo) store.cache.write("detector", "", planned.memo);
  return planned;
}
