import { existsSync } from "node:fs";
import { type Catalog, openCatalog, refreshViews, sendNotices } from "@blocker/catalog";
import { distinctProblems, type PatrolRecord, problemAt, type RecordedStall, timestamp } from "@blocker/schema";
import { announce, ownersChannel } from "./announce.ts";
import { coverageOf } from "./coverage.ts";
import { examine } from "./examine.ts";
import { saveJson, withPatrolLock } from "./files.ts";
import { appendToLog, eventsOf } from "./log.ts";
import { cadenceOf, millisecondsOf, paceOf } from "./pace.ts";
import { inOrder, lastRecord, recorded, unverifiable, unwalked } from "./record.ts";
import { NOT_ASKED, Repairer } from "./repair/repairer.ts";
import type { PatrolOptions, PatrolResult } from "./types.ts";
import { walk } from "./walk/walk.ts";

export async function cycle(options: PatrolOptions): Promise<PatrolResult> {
  const catalog = openCatalog(options).withoutNotices();
  const every = options.every === undefined ? null : cadenceOf(options.every);
  const quietAfter = options.quietAfter === undefined ? undefined : millisecondsOf(options.quietAfter);
  options.signal?.throwIfAborted();
  const { paths } = catalog.context.store;
  const result = await withPatrolLock(paths, () => patrol(catalog, options, every, quietAfter));
  result.problems.push(...(await sendNotices(catalog.context)).problems);
  // The findings are recorded by now, so a long scan that holds the views costs no cycle.
  await refreshViews(catalog.context).catch((error) => result.problems.push(problemAt(paths.status, error)));
  return result;
}

async function patrol(
  catalog: Catalog,
  options: PatrolOptions,
  every: number | null,
  quietAfter?: number,
): Promise<PatrolResult> {
  const { paths } = catalog.context.store;
  const now = catalog.context.now().getTime();
  const ran_at = timestamp(now);
  const last = lastRecord(paths);
  const before = new Map(last?.findings.map((finding) => [finding.key, finding]));
  const readings = await walk(catalog.context, options);
  // A source that was cut short must not be recorded as unreadable.
  options.signal?.throwIfAborted();
  const resting = unwalked(last, readings, now, existsSync);
  const kept = [...readings, ...resting].map(({ id }) => id);
  const examined = examine(paths, readings, kept, { now, quietAfter, failingVerdicts: options.failingVerdicts });
  const inspections = [...examined.inspections.values()];

  const repairer = new Repairer(catalog, options, now);
  await repairer.open();
  const current = new Map<string, RecordedStall>();
  for (const reading of readings) {
    for (const stall of unverifiable(reading, last?.findings ?? [], now)) current.set(stall.key, { ...stall });
    const { findings = [] } = examined.inspections.get(reading) ?? {};
    const obstacle = findings.some(({ subject }) => subject === "gateway") ? "The gateway is down." : null;
    for (const finding of findings) {
      const note = await repairer.repair(finding, reading.path, obstacle);
      current.set(finding.key, recorded(finding, note, before.get(finding.key), ran_at));
    }
  }
  const findings = inOrder([...current.values()]);
  const notice = await announce(findings, options.notify ?? ownersChannel(catalog.context), paths.stallFindings);

  const all = inOrder([
    ...findings,
    ...(last?.findings ?? []).filter(({ source_id }) => resting.some(({ id }) => id === source_id)),
  ]);
  const remaining = new Set(all.map(({ key }) => key));
  const cleared = [...before.keys()].filter((key) => !remaining.has(key));
  const events = eventsOf(before, findings, cleared);
  const problems = [...examined.problems, ...repairer.problems, ...notice.problems];
  const isQuiet = events.length + problems.length === 0 && !inspections.some(({ isBusy }) => isBusy);
  const pace = paceOf(every, isQuiet, last, now);
  const walked = readings.map(({ snapshot: _, ...source }) => ({ ...source, walked_at: ran_at, due_by: pace.due_by }));
  await saveJson(paths.stallFindings, {
    ran_at,
    ...pace,
    findings: all,
    sources: [...walked, ...resting],
    problems,
  } satisfies PatrolRecord);
  await appendToLog(paths, events, ran_at);

  const critical_paths = inspections
    .flatMap(({ criticalPath }) => criticalPath ?? [])
    .sort((a, b) => b.steps_behind - a.steps_behind);
  return {
    ran_at,
    findings,
    ...coverageOf(readings, findings),
    critical_path: critical_paths[0] ?? null,
    critical_paths,
    notified: notice.notified,
    found: findings.filter(({ key }) => !before.has(key)).map(({ key }) => key),
    cleared,
    waits: inspections.flatMap(({ waits }) => waits),
    repairable: findings.filter(({ detail }) => detail === NOT_ASKED).length,
    problems: distinctProblems([...readings.flatMap((reading) => reading.problems), ...problems]),
    next_in_ms: every === null ? null : pace.pause_ms,
    guide: paths.stallGuide,
  };
}
