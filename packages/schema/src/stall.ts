import type { Problem } from "./errors.ts";

export const STALL_CLASSES = [
  "handoff-break",
  "red-proof",
  "supervision-dark",
  "retry-exhausted",
  "false-blocker",
  "motion-without-advancement",
  "cannot-run",
  "no-card",
] as const;

export type StallClass = (typeof STALL_CLASSES)[number];

export type StallSource = "tightbeam" | "beads" | "backlog-md" | "blockers" | "transcripts" | "snapshot";

/** Work that has silently stopped. Its text is on one line, with secrets redacted. */
export interface StallFinding {
  /** The same in every cycle that finds this stall. */
  key: string;
  class: StallClass;
  /** The card's own ID. For an outage, that of the first card which it stops. */
  subject: string;
  source: StallSource;
  /** Which one of its kind, such as `beads:shop`. */
  source_id: string;
  title: string;
  evidence: string;
  /** The smallest lawful repair. */
  repair: string;
  needs_owner: boolean;
  /** `low` for a suspicion, and where something may yet restart the work. */
  severity: "high" | "normal" | "low";
  holder: string | null;
  /** When the work stopped, if the records say. */
  since: string | null;
  /** Every card that it stops. */
  cards: string[];
  /** The names of the registered projects that it touches. */
  projects: string[];
  /** Changes only when the stall changes materially. */
  digest: string;
}

/** What the patrol did about a finding, or why it did nothing. */
export interface RepairNote {
  outcome: "repaired" | "skipped" | "failed" | "ineffective";
  detail: string;
}

/** A finding as it is kept between cycles. */
export interface RecordedStall extends StallFinding, RepairNote {
  first_seen_at: string;
  /** The digest that the owner was last told of. */
  announced: string | null;
  /** It was announced only by entering the inbox, so a cycle that has a notice channel still sends it. */
  unsent?: boolean;
}

/** One source as the patrol last saw it. */
export interface WalkedSource {
  id: string;
  kind: StallSource;
  path: string;
  /** Named on the command line, so a cycle that does not name it again leaves its findings as they are. */
  given: boolean;
  walked_at: string;
  /** Past this time, the patrol of it is overdue. */
  due_by: string;
  /** What could not be read. */
  problems: Problem[];
}

/** The patrol's durable record, which the inbox reads. */
export interface PatrolRecord {
  ran_at: string;
  due_by: string;
  /** The pause after this cycle, when the patrol runs on a clock. */
  pause_ms: number | null;
  findings: RecordedStall[];
  sources: WalkedSource[];
  /** Faults of the patrol itself, such as a notice that could not be sent. */
  problems: Problem[];
}
