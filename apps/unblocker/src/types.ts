import type { CatalogOptions, Mention } from "@blocker/catalog";
import type { Category, Handoff, Problem, Status } from "@blocker/schema";

export interface UnblockOptions extends Omit<CatalogOptions, "readOnly"> {
  /** A phrase such as `me runtime` or `workstream runtime in /code/shop`. */
  words?: readonly string[];
  /** A name or a path. */
  project?: string;
  workstream?: string;
  /** Go on until nothing more can be done, instead of stopping after one blocker. */
  all?: boolean;
  /** `claude`, `codex` or a command line. */
  agent?: string;
  /** For one agent, or one playbook's steps: a duration such as `10m`, or milliseconds. */
  timeout?: string | number;
  /** Run the checks, say what would be done, and change nothing. */
  dryRun?: boolean;
  /** Ends what is running, and releases the claim. */
  signal?: AbortSignal;
  /** Told before anything slow starts. */
  onProgress?(message: string): void;
}

/** The earlier blocker that this one may repeat. */
export interface Recurrence {
  id: string;
  /** Null when it is not in the catalog. */
  status: Status | null;
  path: string | null;
  confidence: number;
}

/** What was done about one blocker. */
export interface Cycle {
  id: string;
  handle: string;
  title: string;
  path: string;
  project: string;
  project_path: string;
  workstream: string | null;
  category: Category;
  /** The category that an unknown blocker reads as, and was treated under. */
  treated_as: Category | null;
  /** `deferred` gave the claim back. `planned` is a dry run's. */
  outcome: "resolved" | "unresolvable" | "deferred" | "planned";
  /** The `unresolvable_reason`, or why it was deferred. */
  reason: string | null;
  /** Of a resolved one, or in a dry run of one whose check passes. */
  proof: string | null;
  /** What was done, in order. */
  actions: string[];
  playbook: string | null;
  /** For the owner's own decisions: the question as the blocker frames it, and its advice. */
  decision: { question: string; recommended: string | null; options: string[] } | null;
  recurrence: Recurrence | null;
  handoffs: Handoff[];
  /** The blockers that now wait on nothing. */
  freed: Mention[];
  /** The files of the memory that were written. */
  learned: string[];
}

/** A blocker that was left unchanged. */
export interface Skip {
  id: string;
  handle: string;
  title: string;
  cause: "upstream" | "scope" | "early" | "nothing_to_try" | "still_failing" | "taken" | "closed" | "file";
  /** Why, and what would help. */
  reason: string;
}

export interface UnblockResult {
  /** The name under which it claimed. */
  run_id: string;
  scope: { project: string | null; workstream: string | null };
  cycles: Cycle[];
  skipped: Skip[];
  /** The signal was aborted before the run's end. */
  interrupted: boolean;
  /** The shared views, which every cycle refreshes. */
  views: { master_index: string; status: string; dashboard: string };
  problems: Problem[];
  warnings: string[];
}
