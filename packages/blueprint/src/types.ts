/** Where the four documents lie in a project. */
export const BLUEPRINT_FILES = {
  vision: "VISION.md",
  architecture: "blueprint/architecture.md",
  constraints: "blueprint/constraints.md",
  changelog: "blueprint/changelog.md",
} as const;

export type DocumentName = keyof typeof BLUEPRINT_FILES;

export interface Document {
  /** Relative to the project. */
  file: string;
  text: string;
}

export type Documents = Record<DocumentName, Document>;

/** A `passage` is prose outside the sections that we know, and a `change` is a changelog entry. */
export type StatementKind =
  "goal" | "non-goal" | "principle" | "hard" | "soft" | "gate" | "adr" | "stack" | "passage" | "change";

export type StatementStatus = "accepted" | "proposed" | "superseded" | "rejected";

/** One item of the blueprint. Its text is plain, with secrets redacted. */
export interface Statement {
  kind: StatementKind;
  /** As written (`HC-001`), else its kind and number (`Goal 2`). */
  id: string;
  title: string;
  file: string;
  line: number;
  status: StatementStatus;
  /** Its title names something unwanted, as in a list of non-goals. */
  excludes: boolean;
  /** What it lays down besides its title. */
  details: string[];
  /** Its reasons and consequences, which do not bind. */
  remarks: string[];
  /** The options that it turned down. */
  alternatives: string[];
  /** The terms and paths that it lists as forbidden. */
  forbids: string[];
}

export const CHANGE_TYPES = ["pivot", "refinement", "expansion", "contraction", "correction"] as const;
export const SEVERITIES = ["major", "minor", "patch"] as const;
export type ChangeType = (typeof CHANGE_TYPES)[number];
export type ChangeSeverity = (typeof SEVERITIES)[number];

export interface Change {
  /** `ENTRY-005`, or a hash of an entry that has no ID. */
  id: string;
  date: string | null;
  summary: string;
  details: string[];
  type: ChangeType | null;
  severity: ChangeSeverity | null;
  documents: string[];
  affected: string[];
  file: string;
  line: number;
}

export interface Blueprint {
  /** The first heading of the vision. */
  title: string;
  statements: Statement[];
  /** Newest first. Empty when the changelog is corrupt. */
  changes: Change[];
  /** Why the changelog cannot be read. */
  changelogFault: string | null;
}

/** Something to judge: a work order, a tracker item or any text. */
export interface Work {
  id: string;
  title: string;
  /** Its scope, criteria and files, as Markdown. */
  brief?: string;
  status?: string;
}

/** A place in the blueprint that a verdict rests on. */
export interface Citation {
  id: string;
  file: string;
  line: number;
  quote: string;
}

/** A `conflict` breaks a binding rule, an `advisory` a soft one, and a `doubt` comes close to either. */
export type Weight = "conflict" | "advisory" | "doubt";
export type Part = "title" | "scope" | "criteria";

/** Where a piece of work meets a rule. */
export interface Clash extends Citation {
  kind: StatementKind;
  weight: Weight;
  /** The rule lists the very term or path. */
  exact: boolean;
  part: Part;
  /** The work's own sentence. */
  evidence: string;
  /** What the rule excludes is what the work is for, and not just its means. */
  isPurpose: boolean;
}

export const RESULTS = ["ALIGNED", "MINOR_DRIFT", "MISALIGNED"] as const;
export type Result = (typeof RESULTS)[number];

export interface Evaluation {
  id: string;
  title: string;
  result: Result;
  confidence: "HIGH" | "MEDIUM" | "LOW";
  recommendation: "PROCEED" | "PROCEED_WITH_MODIFICATIONS" | "REJECT" | "DEFER";
  citations: Citation[];
  /** The goals that it contributes to. */
  goals: Citation[];
  clashes: Clash[];
  reasoning: string[];
}
