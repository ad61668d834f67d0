import { type Activity, type Blocker, DAY_MS, timestamp } from "@blocker/schema";

const DAYS = 30;

type Dated = Pick<Blocker, "status" | "created_at" | "resolved_at">;

/** The last 30 days, up to that of `now`. */
export function countActivity(blockers: Iterable<Dated>, now: Date): Activity {
  const start = (Math.floor(now.getTime() / DAY_MS) - DAYS + 1) * DAY_MS;
  const opened = new Array<number>(DAYS).fill(0);
  const resolved = new Array<number>(DAYS).fill(0);
  function count(counts: number[], time: string | null): void {
    const day = Math.floor((Date.parse(time ?? "") - start) / DAY_MS);
    const before = counts[day];
    if (before !== undefined) counts[day] = before + 1;
  }
  for (const { status, created_at, resolved_at } of blockers) {
    count(opened, created_at);
    if (status === "resolved") count(resolved, resolved_at);
  }
  return { from: timestamp(start).slice(0, 10), opened, resolved };
}
