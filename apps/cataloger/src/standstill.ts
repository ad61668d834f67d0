import { createHash } from "node:crypto";
import { leaseEnd } from "@blocker/claims";
import { type Blocker, DAY_MS, isHeld } from "@blocker/schema";
import { turningPoints } from "@blocker/triage";
import type { ScanInput, ScanPlan, Summary } from "./plan-scan.ts";

/** A plan that came out empty. Planning is pure, so the same input gives it again until time alone changes something. */
export interface Standstill {
  blockers: string;
  sources: string;
  from: number;
  until: number;
  summary: Summary;
}

/** Null unless the plan changes and refuses nothing. */
export function standstillOf(input: ScanInput, { plan, refusals, summary }: ScanPlan): Standstill | null {
  if (plan.changes().length + refusals.size > 0) return null;
  const from = input.now.getTime();
  let until = Number.MAX_SAFE_INTEGER;
  for (const blocker of plan.blockers) {
    for (const time of deadlinesOf(blocker, input.tunables.windowDays)) if (time > from) until = Math.min(until, time);
  }
  return { blockers: digestOfBlockers(input), sources: digestOf(input.sources), from, until, summary };
}

export function stillHolds({ blockers, sources, from, until }: Standstill, input: ScanInput): boolean {
  const now = input.now.getTime();
  return from <= now && now < until && blockers === digestOfBlockers(input) && sources === digestOf(input.sources);
}

/** The first moments at which its claim has run out, it has left the detector's window, or discovery sees it anew. */
function deadlinesOf(blocker: Blocker, windowDays: number): number[] {
  const times = turningPoints(blocker);
  // A lease runs out with the first whole second after its end.
  if (isHeld(blocker.status)) times.push((Math.floor(leaseEnd(blocker) / 1000) + 1) * 1000);
  if (blocker.resolved_at) times.push(Date.parse(blocker.resolved_at) + windowDays * DAY_MS + 1);
  return times;
}

function digestOfBlockers({ snapshot, aliases, tunables }: ScanInput): string {
  const projects = snapshot.projects.map(({ project, blockers }) => [
    project,
    blockers.map(({ path }) => path),
    blockers.map(({ checksum }) => checksum),
  ]);
  return digestOf([snapshot.partial, aliases, tunables, ...projects]);
}

function digestOf(values: readonly unknown[]): string {
  const hash = createHash("sha1");
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash.digest("base64");
}
