import { type Context, Plan, readAliases } from "@blocker/catalog";
import type { Snapshot, Store } from "@blocker/store";
import { type Memos, planScan, type ScanInput, type ScanPlan } from "./plan-scan.ts";
import type { Run } from "./run-state.ts";
import { type Standstill, standstillOf, stillHolds } from "./standstill.ts";

/** Plans from the projects that are still there, and adds what could not be used to the run's problems. */
export function planRun({ store }: Context, run: Run, snapshot: Snapshot): ScanPlan {
  const { aliases, problems } = readAliases(store.paths);
  run.problems.push(...problems);
  const reachable = new Set(snapshot.projects.filter((one) => one.reachable).map(({ project }) => project.path));
  for (const reading of run.readings) reading.failed ||= !reachable.has(reading.sources.project.path);
  const sources = run.readings.filter(({ failed }) => !failed).map((reading) => reading.sources);
  const planned = planWithCache(store, {
    snapshot,
    sources,
    runId: run.id,
    now: run.now,
    aliases,
    tunables: run.tunables,
  });
  for (const { sources, problems } of run.readings) {
    const { path } = sources.project;
    const message = planned.refusals.get(path);
    if (!message) continue;
    problems.push({ path, message });
    sources.unreadable.push(path);
  }
  return planned;
}

function planWithCache({ cache }: Store, input: ScanInput): ScanPlan {
  const last = cache.read<Standstill | null>("standstill")?.value;
  if (last && stillHolds(last, input)) {
    const { summary } = last;
    return { plan: new Plan(), events: [], refusals: new Map(), forwardWrites: 0, reverseWrites: 0, summary };
  }
  const memos = {
    linker: cache.read<Memos["linker"]>("linker")?.value,
    detector: cache.read<Memos["detector"]>("detector")?.value,
  };
  const planned = planScan(input, memos);
  for (const kind of ["linker", "detector"] as const) {
    if (planned.memos[kind] !== memos[kind]) cache.write(kind, "", planned.memos[kind]);
  }
  const standstill = standstillOf(input, planned);
  if (standstill || last) cache.write("standstill", "", standstill);
  return planned;
}
