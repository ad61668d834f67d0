import type { Context, View } from "@blocker/catalog";
import { plural, shellWord } from "@blocker/schema";
import { readPatrolRecord } from "@blocker/store";
import { errors, type Fault, type Findings } from "./check.ts";

const KEEP_RUNNING = "blocker patrol (or keep blocker serve or blocker patrol --every 10m running)";

export function checkPatrol({ store: { paths } }: Context, { now, snapshot }: View): Findings {
  const path = paths.stallFindings;
  const record = readPatrolRecord(paths);
  if (!record) {
    const message = "The patrol has never run, so stalls are unknown.";
    const faults: Fault[] =
      snapshot.projects.length > 0 ? [{ level: "warning", path, message, fix: KEEP_RUNNING }] : [];
    return { summary: "has never run", faults };
  }
  const { ran_at, due_by, sources, findings } = record;
  const isPast = (time: string): boolean => now.getTime() > Date.parse(time);
  const lateSources = sources
    .filter((source) => isPast(source.due_by))
    .flatMap(({ path, kind, walked_at }) =>
      errors(
        [{ path, message: `Its patrol is overdue: it was last read at ${walked_at}.` }],
        `blocker patrol --${kind} ${shellWord(path)}`,
      ),
    );
  const late = isPast(due_by)
    ? errors([{ path, message: `The patrol is overdue: it was due by ${due_by}.` }], KEEP_RUNNING)
    : lateSources;
  const problems = [...record.problems, ...sources.flatMap((source) => source.problems)];
  return {
    summary: `last ran at ${ran_at}, and found ${plural(findings.length, "stall")}`,
    faults: [...late, ...errors(problems, "Remove that cause, and run: blocker patrol")],
  };
}
