import { distinctProblems, isHeld, type Problem, type RankedBlocker, type RecordedStall } from "@blocker/schema";
import { noticeProblems, readLastScan } from "@blocker/store";
import type { Context } from "../context.ts";
import { problemsOf } from "../problems.ts";
import { readView } from "../view.ts";
import { type Filter, filterOf } from "./filter.ts";
import { type PatrolState, readStalls } from "./stalls.ts";

const TOP_OF_THE_REST = 10;

export interface InboxOptions extends Pick<Filter, "project" | "workstream"> {
  /** At most this many in `needs_you`. */
  limit?: number;
}

export interface Inbox {
  needs_you: RankedBlocker[];
  needs_you_total: number;
  agents_can_take: number;
  /** The first few of those. */
  top_for_agents: RankedBlocker[];
  /** How many an agent holds under a live lease. */
  held: number;
  /** What the patrol last found. Its faults and its being overdue are among `problems`. */
  stalls: RecordedStall[];
  patrol: PatrolState;
  projects: number;
  last_scanned_at: string | null;
  partial: boolean;
  problems: Problem[];
}

export async function inbox(context: Context, options: InboxOptions): Promise<Inbox> {
  const view = await readView(context);
  const passes = filterOf(view, options, context.cwd);
  const queues = view.queues();
  const needsYou = view.ranked(queues.needsYou.filter(passes), options.limit);
  const forAgents = view.ranked(queues.agentsCanTake.filter(passes), TOP_OF_THE_REST);
  const lastScan = readLastScan(context.store.paths);
  const patrol = readStalls(context, view, options.project);
  const problems = [...problemsOf(view, lastScan), ...patrol.problems, ...noticeProblems(context.store.paths)];
  return {
    needs_you: needsYou.slice(0, options.limit).map((blocker) => view.detail(blocker)),
    needs_you_total: needsYou.length,
    agents_can_take: forAgents.length,
    top_for_agents: forAgents.slice(0, TOP_OF_THE_REST).map((blocker) => view.detail(blocker)),
    held: view.blockers.filter((one) => isHeld(one.status) && passes(one) && !view.isClaimable(one)).length,
    stalls: patrol.stalls,
    patrol: patrol.state,
    projects: view.snapshot.projects.length,
    last_scanned_at: lastScan?.at ?? null,
    partial: view.snapshot.partial || patrol.problems.length > 0,
    problems: distinctProblems(problems),
  };
}
