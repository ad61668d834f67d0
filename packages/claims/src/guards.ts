import { type Blocker, BlockerError, isHeld, needsOwnersWord, shellWord, timestamp } from "@blocker/schema";
import { hasExpired, leaseEnd } from "./lease.ts";
import { type Actor, type Move, STARTS_FROM } from "./moves.ts";
import { hashToken } from "./token.ts";

/** Whether someone holds it under a lease that has not run out. */
export function isUnderLease(blocker: Blocker, now: Date): boolean {
  return isHeld(blocker.status) && !hasExpired(blocker, now);
}

/** Throws unless `actor` may make this move now. */
export function requireAllowed(blocker: Blocker, kind: Move["kind"], actor: Actor, now: Date): void {
  const held = isUnderLease(blocker, now);
  const status = isHeld(blocker.status) && !held ? "idle" : blocker.status;
  const takesOver = kind === "claim" && held && actor.force;
  const clearsExpired = kind === "release" && isHeld(blocker.status);
  if (kind === "claim" && held && !takesOver) {
    throw new BlockerError(
      "claim_conflict",
      `${holding(blocker)}.`,
      "Run `blocker claim` with no ID to take the next free one.",
    );
  }
  requireToken(blocker, actor.token, now);
  if (!STARTS_FROM[kind].includes(status) && !takesOver && !clearsExpired) throw wrongStatus(blocker, kind, status);
  if (held && actor.token === undefined && !actor.force) {
    throw new BlockerError(
      "token_required",
      `${holding(blocker)}.`,
      "Give the claim's --token. The owner may use --force instead.",
    );
  }
  if (kind === "resolve" && needsOwnersWord(blocker.category)) {
    throw new BlockerError(
      "owner_only",
      `"${blocker.title}" is the owner's to close, since its category is ${blocker.category}.`,
      `The owner runs: blocker answer ${shellWord(blocker.id)} "..."`,
    );
  }
}

/** A token whose claim has ended is refused even where none is needed: its holder no longer knows the state. */
export function requireToken(blocker: Blocker, token: string | undefined, now: Date): void {
  const held = isUnderLease(blocker, now);
  if (token === undefined || (held && hashToken(token) === blocker.claim_token_hash)) return;
  const expired = `The lease on "${blocker.title}" ran out at ${timestamp(leaseEnd(blocker))}`;
  const state = held ? holding(blocker) : isHeld(blocker.status) ? expired : `"${blocker.title}" is ${blocker.status}`;
  const hint = held ? "Leave it to its holder." : `See where it stands with: blocker show ${shellWord(blocker.id)}`;
  throw new BlockerError("wrong_token", `The token is not that of a current claim. ${state}.`, hint);
}

function holding(blocker: Blocker): string {
  return `"${blocker.title}" is held by ${blocker.claimed_by ?? "an unnamed agent"} until ${timestamp(leaseEnd(blocker))}`;
}

function wrongStatus(blocker: Blocker, kind: Move["kind"], status: Blocker["status"]): BlockerError {
  const id = shellWord(blocker.id);
  const hints: Partial<Record<Blocker["status"], string>> = {
    unresolvable: `It waits for the owner, who runs: blocker answer ${id} "..."`,
    superseded: supersededHint(blocker, id),
    resolved: `If it is back, run: blocker reopen ${id}`,
    stale: `If it still stops work, run: blocker reopen ${id}`,
  };
  const message = `Cannot ${kind} "${blocker.title}": it is ${status}, and must be ${STARTS_FROM[kind].join(" or ")}.`;
  return new BlockerError("wrong_status", message, hints[status] ?? `See where it stands with: blocker show ${id}`);
}

function supersededHint({ dismissed, superseded_by }: Blocker, id: string): string {
  if (dismissed) return `It was dismissed. To undo that, the owner runs: blocker reopen ${id}`;
  if (superseded_by) return `It was merged into ${superseded_by}.`;
  return `It was withdrawn. If it still stops work, run: blocker reopen ${id}`;
}
