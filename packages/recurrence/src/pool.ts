import { type Blocker, compareText, DAY_MS, fingerprint, isActive, parseTime } from "@blocker/schema";
import type { Comparable } from "./terms.ts";

export type Detectable = Comparable & Pick<Blocker, "id" | "status" | "resolved_at">;

/** A blocker that an active one may be a recurrence of. */
export interface Entrant {
  blocker: Detectable;
  /** Null for an active blocker. */
  resolvedAt: number | null;
  print: number;
}

/** The active blockers and those resolved within the window, in the order that breaks ties. */
export function poolOf(blockers: readonly Detectable[], now: Date, windowDays: number): Entrant[] {
  const earliest = now.getTime() - windowDays * DAY_MS;
  const pool: Entrant[] = [];
  blockers.forEach((blocker) => {
    const { status, resolved_at } = blocker;
    const resolvedAt = status === "resolved" && resolved_at ? (parseTime(resolved_at)?.getTime() ?? null) : null;
    if (resolvedAt === null ? isActive(status) : resolvedAt >= earliest) {
      pool.push({ blocker, resolvedAt, print: printOf(blocker, resolvedAt) });
    }
  });
  return pool.sort(latestResolvedFirst);
}

function printOf(blocker: Detectable, resolvedAt: number | null): number {
  const { id, project_path, category, title, user_action_required, where_to_act, tags } = blocker;
  const texts = [id, `${resolvedAt}`, project_path, category, title, user_action_required, where_to_act ?? ""];
  return fingerprint(texts.concat(tags));
}

function latestResolvedFirst(a: Entrant, b: Entrant): number {
  if (a.resolvedAt === b.resolvedAt) return compareText(a.blocker.id, b.blocker.id);
  return (a.resolvedAt ?? -Infinity) > (b.resolvedAt ?? -Infinity) ? -1 : 1;
}
