import { type PatrolRecord, type Problem, problemAt, type RecordedStall } from "@blocker/schema";
import { type HomePaths, readPatrolRecord } from "@blocker/store";
import type { Context } from "../context.ts";
import { findProject } from "../find-project.ts";
import type { View } from "../view.ts";

export interface PatrolState {
  /** Null before the first patrol. */
  last_run_at: string | null;
  overdue: boolean;
}

interface Stalls {
  stalls: RecordedStall[];
  state: PatrolState;
  problems: Problem[];
}

/** The patrol's last findings, with every reason why there may be more. */
export function readStalls({ store, cwd }: Context, view: View, project: string | undefined): Stalls {
  const path = store.paths.stallFindings;
  const { record, problems } = readPatrol(store.paths, view);
  if (!record) return { stalls: [], state: { last_run_at: null, overdue: false }, problems };
  const projects = view.snapshot.projects.map((one) => one.project);
  const name = project === undefined ? null : findProject(projects, project, cwd).name;
  const isPast = (time: string): boolean => view.now.getTime() > Date.parse(time);
  const late = isPast(record.due_by)
    ? [
        {
          path,
          message: `The patrol is overdue: it last ran at ${record.ran_at}. Run \`blocker patrol\`, or keep \`blocker patrol --every 10m\` running.`,
        },
      ]
    : record.sources
        .filter(({ due_by }) => isPast(due_by))
        .map(({ path, kind, walked_at }) => ({
          path,
          message: `The patrol of this source is overdue: it was last read at ${walked_at}. Run \`blocker patrol\` with \`--${kind}\` and this path.`,
        }));
  return {
    stalls: record.findings.filter((stall) => name === null || stall.projects.includes(name)),
    state: { last_run_at: record.ran_at, overdue: late.length > 0 },
    problems: [...late, ...record.problems, ...record.sources.flatMap(({ problems }) => problems)],
  };
}

/** No record before the first patrol, nor when it cannot be read, which is a problem. */
export function readPatrol(paths: HomePaths, view: View): { record: PatrolRecord | null; problems: Problem[] } {
  try {
    const record = readPatrolRecord(paths);
    return {
      record: record && { ...record, findings: record.findings.filter((stall) => isStillSo(stall, view)) },
      problems: [],
    };
  } catch (error) {
    return { record: null, problems: [problemAt(paths.stallFindings, error)] };
  }
}

/** A change to one of our own blockers shows at once, without waiting for the next cycle. */
function isStillSo(stall: RecordedStall, view: View): boolean {
  const blocker = stall.source === "blockers" ? view.graph.get(stall.subject) : undefined;
  if (!blocker) return true;
  if (stall.class === "supervision-dark") return blocker.status !== "idle" && view.isClaimable(blocker);
  return (blocker.status === "resolved") === (stall.class === "handoff-break");
}
