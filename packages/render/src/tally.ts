import { countByStatus, HOUR_MS, STATUSES, type Totals } from "@blocker/schema";
import { digestOf } from "./digest.ts";
import type { ProjectView } from "./portfolio.ts";

export interface Tally {
  totals: Totals;
  oldest_idle_age_hours: number | null;
  highest_priority_idle: number | null;
}

/** The moment that ages are counted to: the project's last scan, so that a rebuild between scans changes no age. */
export function agesEnd({ scan }: ProjectView, now: Date): number {
  return scan ? Date.parse(scan.at) : now.getTime();
}

export function ageInHours(createdAt: string, end: number): number {
  return Math.max(0, Math.floor((end - Date.parse(createdAt)) / HOUR_MS));
}

export function openCount(totals: Totals): number {
  return totals.idle + totals.claimed + totals.in_progress + totals.unresolvable;
}

export function tallyProject(view: ProjectView, now: Date): Tally {
  const { totals, oldestIdle: oldest, highestIdlePriority: highest } = digestOf(view.blockers);
  return {
    totals,
    oldest_idle_age_hours: oldest === null ? null : ageInHours(oldest, agesEnd(view, now)),
    highest_priority_idle: highest,
  };
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum: Tally = { totals: countByStatus([]), oldest_idle_age_hours: null, highest_priority_idle: null };
  for (const { totals, oldest_idle_age_hours: age, highest_priority_idle: priority } of tallies) {
    for (const status of STATUSES) sum.totals[status] += totals[status];
    sum.totals.total += totals.total;
    if (age !== null) sum.oldest_idle_age_hours = Math.max(age, sum.oldest_idle_age_hours ?? age);
    if (priority !== null) sum.highest_priority_idle = Math.min(priority, sum.highest_priority_idle ?? priority);
  }
  return sum;
}
