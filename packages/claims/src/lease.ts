import { type Blocker, type BlockerEdit, DAY_MS, isHeld, timestamp } from "@blocker/schema";

export const DEFAULT_LEASE_MS = DAY_MS;

export type Leased = Pick<Blocker, "status" | "claimed_by" | "claimed_at" | "updated_at" | "attempts">;

/** When a claim runs out, in milliseconds since 1970: a day after it was made or last got a note. */
export function leaseEnd({ claimed_at, updated_at, attempts }: Leased): number {
  const signs = [claimed_at ?? updated_at, ...attempts.map((attempt) => attempt.timestamp)];
  return signs.reduce((latest, time) => Math.max(latest, Date.parse(time ?? "") || 0), 0) + DEFAULT_LEASE_MS;
}

export function hasExpired(blocker: Leased, now: Date): boolean {
  return isHeld(blocker.status) && now.getTime() > leaseEnd(blocker);
}

/** The edit by which `agent` takes an expired claim away. */
export function expireClaim(blocker: Leased, agent: string, now: Date): BlockerEdit {
  const holder = blocker.claimed_by ?? "an unnamed agent";
  return {
    set: { status: "idle", claimed_by: null, claimed_at: null, updated_at: timestamp(now) },
    log: [
      `${agent} released stale claim from ${holder}; its lease ran out at ${timestamp(leaseEnd(blocker))} with no progress.`,
    ],
  };
}
