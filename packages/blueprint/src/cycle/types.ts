import type { Answer } from "../align/answer.ts";
import type { Opinion } from "../align/opinion.ts";
import type { Blueprint, Documents, Evaluation, Work } from "../types.ts";
import type { Impacted } from "./cascade.ts";
import type { OwnerDecision } from "./decisions.ts";
import type { Delta } from "./delta.ts";
import type { OpenBlocker } from "./downstream.ts";
import type { Baseline, BlueprintStatus, CascadeState, Concern } from "./status.ts";

export type Branch = "error" | "cascade" | "question" | "alignment" | "concern" | "no-op";

/** The ID under which a model answers a question. */
export const QUESTION_ID = "question";

export interface FileFault {
  file: string;
  /** Such as "It is missing." */
  cause: string;
}

/** All that a cycle reads. */
export interface CycleInput {
  project: string;
  now: Date;
  /** Defaults to that of the previous cycle. */
  session?: string;
  /** Null when one of them is among `faults`. An unreadable changelog is empty here, and counts as corrupt. */
  documents: Documents | null;
  faults: FileFault[];
  /** The texts of the status files, null where there is none. */
  files: Record<"status" | "cascade" | "manager" | "router", string | null>;
  /** Other files that could not be read. */
  unreadable?: FileFault[];
  open: Work[];
  blockers: OpenBlocker[];
  question?: string;
  check?: Work[];
  /** The ID of a changelog entry that this very cycle adds. */
  announced?: string;
  opinions?: Opinion[];
  /** The blueprint changed while the cycle ran. */
  isDisturbed?: boolean;
  /** The plan will not be carried out, so its notes must claim nothing as done. */
  dryRun?: boolean;
}

/** What a cycle found in a blueprint that it could read. */
export interface Findings {
  blueprint: Blueprint;
  baseline: Baseline;
  state: CascadeState;
  delta: Delta | null;
  /** Null when there is nothing to cascade. */
  cascade: Impacted[] | null;
  /** Of all open work, without a model. */
  assessed: Evaluation[];
  /** Of the work that was asked about. */
  evaluations: Evaluation[];
  answer: Answer | null;
  concerns: Concern[];
}

export interface CyclePlan {
  branch: Branch;
  status: BlueprintStatus;
  /** The new body of blueprint-status.md; null when only its time and hash change. */
  body: string | null;
  /** The new text of cascade-instructions.md; null to leave it alone. */
  cascadeText: string | null;
  findings: Findings | null;
  /** All that stand, whether or not the owner has been asked. */
  decisions: OwnerDecision[];
  /** Keys of those that the owner has been asked already. */
  asked: string[];
  /** What happened besides the branch, in sentences. */
  notes: string[];
}
