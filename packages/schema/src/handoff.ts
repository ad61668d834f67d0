import type { HandoffTarget } from "./blocker.ts";

/** Word to one agent that a blocker of its work has closed. It names everything, so that it fits no other thread. */
export interface Handoff extends HandoffTarget {
  project: string;
  project_path: string;
  /** The blocker that closed. */
  blocker_id: string;
  blocker_path: string;
  /** Set when this agent waits on a downstream blocker, which now waits on nothing. */
  freed_blocker_id: string | null;
  evidence_path: string | null;
  /** What to tell the agent. */
  phrase: string;
  /** No identity field is missing. */
  ready: boolean;
  missing: ("handoff_target" | "project_path" | "work_order_id")[];
  /** The note in `.dev/ai/unblocks/`, once it is written. */
  note_path: string | null;
}
