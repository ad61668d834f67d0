import {
  type Blocker,
  type BlockerEdit,
  isHeld,
  needsOwnersWord,
  timestamp,
  truncate,
  UNCLAIMED,
} from "@blocker/schema";
import { isUnderLease, requireAllowed } from "./guards.ts";
import { DEFAULT_LEASE_MS, expireClaim, hasExpired } from "./lease.ts";
import type { Actor, AttemptOutcome, Move } from "./moves.ts";
import { hashToken } from "./token.ts";

/** The log has the whole text. */
const LONGEST_ATTEMPT_NOTE = 200;

/** What a move does: values to set, what to log after the actor's name, and the attempt that it counts as. */
interface Effect {
  set: BlockerEdit["set"];
  said?: string;
  attempt?: [outcome: AttemptOutcome, notes: string];
}

/** The state machine: the edit that a move makes, or a `BlockerError` that says why it may not be made. */
export function decide(blocker: Blocker, move: Move, actor: Actor, now: Date): Required<BlockerEdit> {
  requireAllowed(blocker, move.kind, actor, now);
  const time = timestamp(now);
  const held = isUnderLease(blocker, now);
  const agent = actor.token === undefined ? actor.name : (blocker.claimed_by ?? actor.name);
  const expiry = hasExpired(blocker, now) ? expireClaim(blocker, agent, now) : { set: {}, log: [] };
  const forced =
    held && actor.token === undefined ? [`${agent} used --force on the claim of ${blocker.claimed_by}.`] : [];

  const { set, said, attempt } = effectOf(move, { ...blocker, ...expiry.set }, agent, time);
  const entry = attempt && {
    timestamp: time,
    agent,
    outcome: attempt[0],
    notes: truncate(attempt[1], LONGEST_ATTEMPT_NOTE),
  };
  const attempts = entry ? [...blocker.attempts, entry] : blocker.attempts;
  return {
    set: { ...expiry.set, ...set, attempts, attempts_count: attempts.length, updated_at: time },
    log: [...expiry.log, ...forced, ...(said ? [`${agent} ${said}`] : []), ...(move.kind === "log" ? move.lines : [])],
  };
}

function effectOf(move: Move, blocker: Blocker, agent: string, time: string): Effect {
  const resolved = {
    status: "resolved",
    all_resolved: true,
    resolved_at: time,
    unresolvable_reason: null,
    ...UNCLAIMED,
  } as const;
  const idle = { status: "idle", unresolvable_reason: null, ...UNCLAIMED } as const;
  switch (move.kind) {
    case "claim": {
      const claim = { claimed_by: agent, claimed_at: time, claim_token_hash: hashToken(move.token) };
      return { set: { ...UNCLAIMED, status: "claimed", ...claim, ...leaseOf(move.leaseMs) }, said: "claimed it." };
    }
    case "start":
      return {
        set: { status: "in_progress", playbook_used: move.playbook ?? null },
        said: `claim verified, transitioning to in_progress; playbook: ${move.playbook ?? null}`,
      };
    case "log":
      return { set: move.playbook === undefined ? {} : { playbook_used: move.playbook } };
    case "note": {
      const set = isHeld(blocker.status) ? ({ status: "in_progress" } as const) : {};
      return { set, said: `noted: ${move.text}`, attempt: [move.outcome ?? "partial", move.text] };
    }
    case "renew":
      return { set: { renewed_at: time, ...leaseOf(move.leaseMs) }, said: "renewed the claim." };
    case "release": {
      const said = move.note ? `released it: ${move.note}` : "released it.";
      return { set: idle, said, attempt: ["deferred", move.note ?? "Released the claim."] };
    }
    case "resolve":
      return {
        set: { ...resolved, resolution: move.proof },
        said: `resolved it. Proof: ${move.proof}`,
        attempt: ["success", move.proof],
      };
    case "escalate": {
      const unresolvable_reason = `${move.reason}: ${move.detail}`;
      return {
        set: { status: "unresolvable", unresolvable_reason, returned_to_agents: undefined, ...UNCLAIMED },
        said: `escalated it to the owner. ${unresolvable_reason}`,
        attempt: [move.outcome ?? "deferred", unresolvable_reason],
      };
    }
    case "answer": {
      const { text: owner_answer, verdict } = move;
      if (verdict === "return") {
        const set = { ...idle, owner_answer, returned_to_agents: true };
        return { set, said: `gave it back to the agents: ${owner_answer}`, attempt: ["partial", owner_answer] };
      }
      const set = { ...resolved, owner_answer, resolution: owner_answer };
      return verdict === "decline"
        ? { set: { ...set, declined: true }, said: `declined: ${owner_answer}`, attempt: ["failed", owner_answer] }
        : { set, said: `answered: ${owner_answer}`, attempt: ["success", owner_answer] };
    }
    case "withdraw":
      return {
        set: { ...idle, status: "superseded", resolution: move.reason },
        said: `withdrew it: ${move.reason}`,
      };
    case "dismiss":
      return {
        set: { ...idle, status: "superseded", dismissed: true, resolution: move.reason },
        said: move.reason ? `dismissed it: ${move.reason}` : "dismissed it.",
      };
    case "categorize": {
      const { category } = move;
      // No agent could close it now, so it must not stay out of the owner's inbox.
      const audience = needsOwnersWord(category) ? { returned_to_agents: undefined } : {};
      return {
        set: { category, category_corrected: true, ...audience },
        said: `categorized it as ${category}; it was ${blocker.category}.`,
      };
    }
    case "reopen":
      return { set: { ...idle, ...NEVER_CLOSED }, said: move.reason ? `reopened it: ${move.reason}` : "reopened it." };
    case "merge":
      return {
        set: { ...idle, status: "superseded", superseded_by: move.into },
        said: `merged it into ${move.into}.`,
      };
  }
}

const NEVER_CLOSED: BlockerEdit["set"] = {
  all_resolved: false,
  resolved_at: null,
  resolution: undefined,
  owner_answer: undefined,
  declined: undefined,
  dismissed: undefined,
  returned_to_agents: undefined,
  superseded_by: undefined,
  source_settled: undefined,
  missed_scans: undefined,
};

function leaseOf(leaseMs: number | undefined): BlockerEdit["set"] {
  if (leaseMs === undefined) return {};
  return { lease_seconds: leaseMs === DEFAULT_LEASE_MS ? undefined : Math.ceil(leaseMs / 1000) };
}
