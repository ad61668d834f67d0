import type { Category, ReasonCode, Status } from "@blocker/schema";

export type AttemptOutcome = "success" | "failed" | "partial" | "deferred";

/** Everything that a person or an agent can do to one blocker. */
export type Move =
  | { kind: "claim"; token: string; leaseMs?: number }
  | { kind: "start"; playbook?: string | null }
  | { kind: "log"; lines: string[]; playbook?: string | null }
  | { kind: "note"; text: string; outcome?: AttemptOutcome }
  | { kind: "renew"; leaseMs?: number }
  | { kind: "release"; note?: string }
  | { kind: "resolve"; proof: string }
  | { kind: "escalate"; reason: ReasonCode; detail: string; outcome?: "failed" | "deferred" }
  | { kind: "answer"; text: string; verdict: "accept" | "decline" | "return" }
  | { kind: "withdraw"; reason: string }
  | { kind: "dismiss"; reason?: string }
  | { kind: "categorize"; category: Category }
  | { kind: "reopen"; reason?: string }
  | { kind: "merge"; into: string };

/** Who makes a move, and by what right. */
export interface Actor {
  /** The name for the log. With a token it is the holder's, whatever is given here. */
  name: string;
  token?: string;
  /** The owner overrides another's claim. */
  force?: boolean;
}

const HELD: Status[] = ["claimed", "in_progress"];
const OPEN: Status[] = ["idle", ...HELD, "unresolvable"];

/** The statuses from which each move may be made. A claim that has run out counts as idle. */
export const STARTS_FROM: Record<Move["kind"], readonly Status[]> = {
  claim: ["idle"],
  start: HELD,
  log: [...OPEN, "resolved"],
  note: OPEN,
  renew: HELD,
  release: HELD,
  resolve: OPEN,
  escalate: OPEN,
  answer: OPEN,
  withdraw: OPEN,
  dismiss: [...OPEN, "stale"],
  categorize: [...OPEN, "stale", "resolved"],
  reopen: ["resolved", "unresolvable", "stale", "superseded"],
  merge: [...OPEN, "stale"],
};
