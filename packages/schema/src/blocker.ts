import { type Category, UNKNOWN_CATEGORY } from "./category.ts";
import type { Status } from "./status.ts";

export const BLOCKER_TYPE = "blocker-bundle";
export const SCHEMA_VERSION = "1.1";
export const DEFAULT_PRIORITY = 3;

export interface Attempt {
  timestamp: string | null;
  agent: string | null;
  outcome: string | null;
  notes: string | null;
}

/** Who to tell when a blocker clears. */
export interface HandoffTarget {
  project: string | null;
  project_path: string | null;
  work_order_id: string | null;
  agent_role: string | null;
  notes: string | null;
}

/** A blocker file's front matter. Times are UTC, in whole seconds: `2027-01-05T09:30:00Z`. */
export interface FrontMatter {
  type: typeof BLOCKER_TYPE;
  id: string;
  schema_version: string;
  project: string;
  project_path: string;
  /** Null is the default workstream. */
  workstream: string | null;
  external_dirs: string[];
  created_at: string | null;
  updated_at: string | null;
  last_seen_at: string | null;
  resolved_at: string | null;
  status: Status;
  all_resolved: boolean;
  /** 1 is highest, 5 lowest. */
  priority: number;
  category: Category;
  tags: string[];
  claimed_by: string | null;
  claimed_at: string | null;
  attempts: Attempt[];
  attempts_count: number;
  playbook_used: string | null;
  unresolvable_reason: string | null;
  owner_action_summary: string | null;
  user_action_required: string;
  where_to_act: string | null;
  unblocks: string[];
  related_work: string[];
  dependency_hints: string[];
  depends_on_blockers: string[];
  depended_on_by: string[];
  depended_on_by_count: number;
  possible_recurrence_of: string | null;
  recurrence_confidence: number | null;
  agent_task_id: string | null;
  source_artifact_type: string | null;
  source_artifact_id: string | null;
  source_artifact_path: string | null;
  origin_project_path: string | null;
  origin_cwd: string | null;
  handoff_target_project: string | null;
  handoff_target_project_path: string | null;
  handoff_target_work_order_id: string | null;
  handoff_target_agent_role: string | null;
  handoff_target_notes: string | null;
  handoff_targets: HandoffTarget[];

  /** A typed check, such as `file:certs/dev.pem`, whose passing proves that the blocker has cleared. */
  check?: string | null;
  /** The SHA-256 of the holder's token. */
  claim_token_hash?: string;
  /** How long a claim lasts from the last sign of life, when that is not a day. */
  lease_seconds?: number;
  renewed_at?: string | null;
  /** The proof or the answer that closed it. */
  resolution?: string | null;
  /** The owner's latest words on it. */
  owner_answer?: string | null;
  /** The owner said no. */
  declined?: boolean;
  /** The owner gave it back to the agents, so it is not in their inbox whatever its category. */
  returned_to_agents?: boolean;
  /** The owner said that it is no blocker, so no scan brings it back. Its status is superseded. */
  dismissed?: boolean;
  /** The owner chose its category, so no scan changes that. */
  category_corrected?: boolean;
  /** The blocker that it was merged into. */
  superseded_by?: string | null;
  /** Upstream IDs that the linker must not add. */
  unlinked_blockers?: string[];
  /** Set on what a scan discovered: `kind:file#key`, with the file relative to the checkout. */
  source_key?: string;
  source_line?: number | null;
  /** The git branch on which the entry was last seen. */
  source_branch?: string | null;
  /** A short hash of each value that the source gave, which tells a hand edit from a change in the source. */
  source_digest?: string;
  /** The source itself marked the entry resolved. */
  source_settled?: boolean;
  /** How many scans in a row did not find the entry. */
  missed_scans?: number;
}

/** What a blocker file's body adds. */
export interface BodyFields {
  title: string;
  blocked_because: string | null;
  recommended_choice: string | null;
}

/** A blocker as its file states it. Keys that we do not know are carried along untyped. */
export interface Blocker extends FrontMatter, BodyFields {
  path: string;
}

/** The few fields that ranking, counting and the graph need. */
export type BlockerSummary = Pick<
  Blocker,
  | "id"
  | "path"
  | "project"
  | "project_path"
  | "workstream"
  | "status"
  | "priority"
  | "category"
  | "created_at"
  | "depends_on_blockers"
  | "possible_recurrence_of"
  | "recurrence_confidence"
  | "unresolvable_reason"
>;

/** A blocker's place among the others. */
export interface Standing {
  /** How many open blockers depend on it directly. */
  leverage: number;
  /** Its open upstream IDs. */
  waiting_on: string[];
}

/** A blocker as commands and the library return it. */
export interface RankedBlocker extends Blocker, Standing {
  /** Open, not tied to a source, and untouched for 14 days. */
  quiet: boolean;
  /** The shortest name that every command takes for it: its slug if that is unique, else its ID. */
  handle: string;
  /** When the claim on it runs out. */
  lease_expires_at: string | null;
}

/** A change to one blocker. Whatever it does not name stays as it is, byte for byte. */
export interface BlockerEdit {
  set: Partial<FrontMatter & BodyFields>;
  /** Lines for the resolution log, without their time. */
  log?: string[];
}

/** The values of a blocker that nobody holds. */
export const UNCLAIMED: BlockerEdit["set"] = {
  claimed_by: null,
  claimed_at: null,
  claim_token_hash: undefined,
  lease_seconds: undefined,
  renewed_at: undefined,
};

/** A blocker with every field at its default, in the order that files list them. */
export function blankBlocker(): Blocker {
  return {
    type: BLOCKER_TYPE,
    id: "",
    schema_version: SCHEMA_VERSION,
    project: "",
    project_path: "",
    workstream: null,
    external_dirs: [],
    created_at: null,
    updated_at: null,
    last_seen_at: null,
    resolved_at: null,
    status: "idle",
    all_resolved: false,
    priority: DEFAULT_PRIORITY,
    category: UNKNOWN_CATEGORY,
    tags: [],
    claimed_by: null,
    claimed_at: null,
    attempts: [],
    attempts_count: 0,
    playbook_used: null,
    unresolvable_reason: null,
    owner_action_summary: null,
    user_action_required: "",
    where_to_act: null,
    unblocks: [],
    related_work: [],
    dependency_hints: [],
    depends_on_blockers: [],
    depended_on_by: [],
    depended_on_by_count: 0,
    possible_recurrence_of: null,
    recurrence_confidence: null,
    agent_task_id: null,
    source_artifact_type: null,
    source_artifact_id: null,
    source_artifact_path: null,
    origin_project_path: null,
    origin_cwd: null,
    handoff_target_project: null,
    handoff_target_project_path: null,
    handoff_target_work_order_id: null,
    handoff_target_agent_role: null,
    handoff_target_notes: null,
    handoff_targets: [],
    title: "",
    blocked_because: null,
    recommended_choice: null,
    path: "",
  };
}
