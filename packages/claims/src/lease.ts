import { type Blocker, type BlockerEdit, DAY_MS, isHeld, timestamp, UNCLAIMED } from "@blocker/schema";

export const DEFAULT_LEASE_MS = DAY_MS;
/** A file may state any length, and a later time has no stored form. */
const LATEST_END = Date.UTC(9999, 11, 31);

export type Leased = Pick<
  Blocker,
  "status" | "claimed_by" | "claimed_at" | "updated_at" | "attempts" | "renewed_at" | "lease_seconds"
>;

/** When a claim runs out, in milliseconds since 1970: a lease's length after it was made, renewed or last got a note. */
export function leaseEnd({ claimed_at, updated_at, renewed_at, attempts, lease_seconds }: Leased): number {
  const signs = [claimed_at ?? updated_at, renewed_at, ...attempts.map((attempt) => attempt.timestamp)];
  const latest = signs.reduce((time, sign) => Math.max(time, Date.parse(sign ?? "") || 0), 0);
  return Math.min(LATEST_END, latest + (lease_seconds ? lease_seconds * 1000 : DEFAULT_LEASE_MS));
}

export function hasExpired(blocker: Leased, now: Date): boolean {
  return isHeld(blocker.status) && hasRunOut(leaseEnd(blocker), now);
}

/** Times are stored in whole seconds, so the clock is read that way too: a lease is never cut short. */
export function hasRunOut(end: number, now: Date): boolean {
  return Math.floor(now.getTime() / 1000) * 1000 > end;
}

/** The edit by which `agent` takes an expired claim away. */
export function expireClaim(blocker: Leased, agent: string, now: Date): Required<BlockerEdit> {
  const holder = blocker.claimed_by ?? "an unnamed agent";
  return {
    set: { status: "idle", ...UNCLAIMED, updated_at: timestamp(now) },
    log: [
      `${agent} released stale claim from ${holder}; its lease ran out at ${timestamp(leaseEnd(blocker))} with no progress.`,
    ],
  };
}
