import { parseFrontMatter } from "@blocker/markdown";

export const STATUS_FILES = {
  folder: ".dev/ai/status",
  status: ".dev/ai/status/blueprint-status.md",
  cascade: ".dev/ai/status/cascade-instructions.md",
  manager: ".dev/ai/status/pm-status.md",
  router: ".dev/ai/status/router-log.md",
} as const;

/** From the lowest to the highest, and paired by position. */
export const ESCALATIONS = ["LOW", "NORMAL", "HIGH", "CRITICAL"] as const;
export const CONCERN_SEVERITIES = ["low", "medium", "high", "critical"] as const;
const VISION_STATUSES = ["stable", "evolving", "pivot-in-progress"] as const;
const SCORES = ["aligned", "minor-drift", "major-drift", "misaligned"] as const;

export type Escalation = (typeof ESCALATIONS)[number];

export interface Concern {
  concern: string;
  severity: (typeof CONCERN_SEVERITIES)[number];
  affected_wos: string[];
  /** Stays the same while the figures in its text change. */
  key: string;
}

/** The front matter of blueprint-status.md. */
export interface BlueprintStatus extends Baseline, CascadeState {
  layer: 2;
  agent_id: "blueprint-keeper";
  session_id: string;
  updated_at: string;
  project: string;
  escalation: Escalation;
  vision_status: (typeof VISION_STATUSES)[number];
  alignment_score: (typeof SCORES)[number];
  active_concerns: Concern[];
  recent_vision_changes: { date: string | null; summary: string }[];
  /** Keys of the decisions that have been put to the owner. */
  owner_decisions: string[];
}

/** The blueprint as it was last cascaded, against which a change shows. */
export interface Baseline {
  /** Empty until a cycle has seen all four files. */
  vision_hash: string;
  /** Of the architecture and the constraints. */
  rules_hash: string;
  /** Null when the changelog has never been read. */
  seen_entries: string[] | null;
  known_goals: string[];
  /** Changes that were cascaded while some work could not be read. They cascade again once it can. */
  unfinished_changes: string[];
}

export interface CascadeState {
  cascade_in_progress: boolean;
  cascade_affected_wos: string[];
  cascade_blocked_wos: string[];
  /** The changelog entries that it carries, and first a mark of the blueprint that started it. */
  cascade_entries: string[];
}

/** Reads a status file, also one that another keeper wrote. Throws when its front matter is not YAML. */
export function parseStatus(text: string): BlueprintStatus {
  const { data } = parseFrontMatter(text);
  return {
    layer: 2,
    agent_id: "blueprint-keeper",
    session_id: textOf(data.session_id),
    updated_at: textOf(data.updated_at),
    project: textOf(data.project),
    escalation: oneOf(ESCALATIONS, data.escalation),
    vision_hash: textOf(data.vision_hash),
    vision_status: oneOf(VISION_STATUSES, data.vision_status),
    alignment_score: oneOf(SCORES, data.alignment_score),
    active_concerns: recordsOf(data.active_concerns).map(({ concern, severity, affected_wos, key }) => ({
      concern: textOf(concern),
      severity: oneOf(CONCERN_SEVERITIES, severity),
      affected_wos: textsOf(affected_wos),
      key: textOf(key),
    })),
    recent_vision_changes: recordsOf(data.recent_vision_changes).map(({ date, summary }) => ({
      date: textOf(date) || null,
      summary: textOf(summary),
    })),
    cascade_in_progress: textOf(data.cascade_in_progress).toLowerCase() === "true",
    cascade_affected_wos: textsOf(data.cascade_affected_wos),
    cascade_blocked_wos: textsOf(data.cascade_blocked_wos),
    cascade_entries: textsOf(data.cascade_entries),
    owner_decisions: textsOf(data.owner_decisions),
    rules_hash: textOf(data.rules_hash),
    seen_entries: Array.isArray(data.seen_entries) ? textsOf(data.seen_entries) : null,
    known_goals: textsOf(data.known_goals),
    unfinished_changes: textsOf(data.unfinished_changes),
  };
}

export function concern(
  key: string,
  severity: Concern["severity"],
  text: string,
  affected_wos: string[] = [],
): Concern {
  return { concern: text, severity, affected_wos, key };
}

export function highest(levels: Escalation[]): Escalation {
  return ESCALATIONS.findLast((level) => levels.includes(level)) ?? "LOW";
}

/** The value in any letter case, else the first. */
function oneOf<T extends string>(values: readonly [T, ...T[]], value: unknown): T {
  return values.find((one) => one.toLowerCase() === textOf(value).trim().toLowerCase()) ?? values[0];
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function textsOf(value: unknown): string[] {
  return [value].flat().map(textOf).filter(Boolean);
}

export function recordsOf(value: unknown): Record<string, unknown>[] {
  return [value]
    .flat()
    .filter((entry): entry is Record<string, unknown> => typeof entry === "object" && entry !== null);
}
