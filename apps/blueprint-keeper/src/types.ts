import type { Answer, BlueprintStatus, Branch, Evaluation, Impacted, Opinion } from "@blocker/blueprint";
import type { CatalogOptions } from "@blocker/catalog";
import type { Problem } from "@blocker/schema";

/** What to check: one of these. */
export interface CheckRequest {
  /** The ID of a work order, a Beads item or a Backlog.md task, or the path of a file. */
  target?: string;
  /** The target is an ID, and no file that it may name is read. */
  idOnly?: boolean;
  text?: string;
  /** Every open item. */
  all?: boolean;
}

export interface PivotRequest {
  summary: string;
  /** Defaults to `pivot`. */
  type?: string;
  /** Defaults to `major`. */
  severity?: string;
  affects?: string[];
}

export interface ProjectOptions extends CatalogOptions {
  /** A name or a path. Defaults to the project around the current folder. */
  project?: string;
}

/** With no request it is a routine cycle. */
export interface KeeperOptions extends ProjectOptions {
  check?: CheckRequest;
  question?: string;
  pivot?: PivotRequest;
  /** Writes starter files in place of a cycle. */
  init?: boolean;
  /** `claude`, `codex` or a command line. The first one judges; with `review`, each gives an opinion instead. */
  agents?: string[];
  review?: boolean;
  /** For each run of an agent. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Defaults to that of the previous cycle. */
  session?: string;
  /** Writes nothing. */
  dryRun?: boolean;
}

/** What one agent said. An agent that failed has an error and no opinions. */
export interface Review {
  agent: string;
  status: "ok" | "failed";
  error: string | null;
  opinions: Opinion[];
}

/** `markdown` is the same in the form that other agents read. */
export type Rendered<T> = T & { markdown: string };

export interface KeeperResult {
  branch: Branch;
  /** The front matter of blueprint-status.md. Null only after an `init` that no cycle came before. */
  status: BlueprintStatus | null;
  /** Of the one item that was checked. */
  evaluation: Rendered<Evaluation> | null;
  evaluations: Rendered<Evaluation>[];
  cascade: Impacted[];
  answer: Rendered<Answer> | null;
  reviews: Review[];
  project: { name: string; path: string };
  /** Files that were written, or with `dryRun` would be, relative to the project. */
  written: string[];
  /** IDs of the blockers that this cycle put into the inbox. */
  reported: string[];
  notes: string[];
  problems: Problem[];
}
