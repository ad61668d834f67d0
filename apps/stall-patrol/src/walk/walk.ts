import { resolve } from "node:path";
import { type Context, readView } from "@blocker/catalog";
import { readTightbeam } from "@blocker/sources";
import { realPath } from "@blocker/store";
import type { PatrolOptions } from "../types.ts";
import { readBlockers } from "./blockers.ts";
import { attempt, type Reading } from "./reading.ts";
import { readProjectTrackers } from "./trackers.ts";
import { readProjectTranscripts } from "./transcripts.ts";

/** Reads every source. */
export async function walk(context: Context, options: PatrolOptions): Promise<Reading[]> {
  const { tightbeam, snapshot = [], signal } = options;
  const absolute = (path: string): string => realPath(resolve(context.cwd, path));
  const readings: Reading[] = [];
  if (tightbeam !== undefined) {
    const path = absolute(tightbeam);
    const prod_limit = Number(context.env.TIGHTBEAM_PROD_LIMIT) || undefined;
    const source = { id: `tightbeam:${path}`, kind: "tightbeam" as const, path, given: true };
    readings.push(await attempt(source, async () => ({ snapshot: { ...(await readTightbeam(path)), prod_limit } })));
  }
  for (const path of new Set(snapshot.map(absolute))) {
    const source = { id: `snapshot:${path}`, kind: "snapshot" as const, path, given: true };
    readings.push(
      await attempt(source, async () => ({ snapshot: (await import("./lazy-snapshot.ts")).readSnapshotFile(path) })),
    );
  }
  signal?.throwIfAborted();
  const view = await readView(context);
  const transcripts = await readProjectTranscripts(context, view, options.transcripts?.map(absolute), signal);
  const hasProjects = view.snapshot.projects.length > 0 || view.snapshot.partial;
  return [
    ...readings,
    ...(transcripts ? [transcripts] : []),
    ...(await readProjectTrackers(context, view, signal)),
    ...(hasProjects ? [await readBlockers(context, view, transcripts?.snapshot ?? null, signal)] : []),
  ];
}
