import type {
  Activity,
  Status as BlockerStatus,
  BlueprintHealth,
  Category,
  Problem,
  StallFinding,
  Totals,
} from "@blocker/schema";
import type { ProjectState } from "./survey.ts";

/** The start of a list, with the length of the whole. */
export interface Bounded<T> {
  total: number;
  /** How many were left out of `items`. */
  omitted: number;
  items: T[];
}

export interface StatusMention {
  id: string;
  title: string;
  project: string;
  status: BlockerStatus;
  path: string;
}

export interface StatusBlocker extends StatusMention {
  category: Category;
  priority: number;
  created_at: string | null;
  claimed_by: string | null;
  claimed_at: string | null;
  lease_expires_at: string | null;
  ask: string;
  blocked_because: string | null;
  recommended_choice: string | null;
  where_to_act: string | null;
  /** `file:line` of the entry that a scan found. */
  source: string | null;
  /** The work that it holds up, in its own words. */
  unblocks: Bounded<string>;
  /** The open blockers that depend on it. */
  frees: Bounded<StatusMention>;
  /** The open blockers that it depends on. */
  waiting_on: Bounded<StatusMention>;
  /** The shortest name that commands take for it. */
  handle: string;
  /** What to type to see all of it. */
  command: string;
}

export interface StatusProject {
  name: string;
  path: string;
  index_path: string;
  state: ProjectState;
  last_scanned_at: string | null;
  open: number;
  totals: Totals;
  /** As of the last scan; null where the blueprint keeper has never run. */
  blueprint: BlueprintHealth | null;
}

export type StatusStall = Pick<
  StallFinding,
  "key" | "class" | "subject" | "title" | "evidence" | "repair" | "needs_owner" | "since" | "projects"
>;

export interface StatusPatrol {
  ran_at: string;
  /** That of the source which is due first. Past it, the lack of a stall proves nothing. */
  due_by: string;
  /** Those that need the owner come first. */
  stalls: Bounded<StatusStall>;
  problems: Bounded<Problem>;
}

export interface StatusRecurrence {
  blocker: StatusMention;
  prior: StatusMention;
  confidence: number;
  /** The proof or the answer that resolved the earlier one. */
  fix: string | null;
  /** What to type to see how the earlier one ended. */
  command: string;
}

/** SUPERVISOR-STATUS.json, and what the dashboard shows. Its text is plain, on one line, with secrets redacted. */
export interface Status {
  type: "blocker-supervisor-status";
  schema_version: 1;
  last_scanned_at: string | null;
  last_cataloger_id: string | null;
  /** Some projects or files could not be read, so the counts may be too low. */
  partial: boolean;
  open: number;
  totals: Totals;
  oldest_idle_age_hours: number | null;
  highest_priority_idle: number | null;
  needs_you: Bounded<StatusBlocker>;
  agents_can_take: Bounded<StatusBlocker>;
  held: Bounded<StatusBlocker>;
  /** Null before the first patrol. */
  patrol: StatusPatrol | null;
  high_leverage: Bounded<StatusMention & { depended_on_by_count: number }>;
  recurrences: Bounded<StatusRecurrence>;
  projects: Bounded<StatusProject>;
  problems: Bounded<Problem>;
  /** As of the last scan. */
  activity: Activity | null;
}
