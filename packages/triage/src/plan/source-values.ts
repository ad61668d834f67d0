import { createHash } from "node:crypto";
import type { Blocker, Finding } from "@blocker/schema";

/** The fields that follow the source, in the order of their hashes in `source_digest`. */
const FIELDS = [
  "title",
  "user_action_required",
  "owner_action_summary",
  "blocked_because",
  "recommended_choice",
  "where_to_act",
  "unblocks",
  "category",
  "priority",
  "tags",
  "dependency_hints",
] as const;

export type SourceValues = Pick<Blocker, (typeof FIELDS)[number]>;

export function valuesOf(finding: Finding): SourceValues {
  const { title, action } = finding;
  return {
    title,
    user_action_required: action,
    owner_action_summary: action.includes(title) ? action : `${title}${/[.!?…。]$/.test(title) ? "" : "."} ${action}`,
    blocked_because: finding.because,
    recommended_choice: finding.recommended,
    where_to_act: finding.where,
    unblocks: finding.unblocks,
    category: finding.category,
    priority: finding.priority,
    tags: finding.tags,
    dependency_hints: finding.hints,
  };
}

export function digestOf(values: SourceValues): string {
  return FIELDS.map((field) => hash(values[field])).join(".");
}

/** The values that the source has changed, less those that someone has edited or corrected in the blocker since. */
export function changedValues(blocker: Blocker, values: SourceValues): Partial<SourceValues> {
  const before = blocker.source_digest?.split(".") ?? [];
  const changed = FIELDS.filter(
    (field, index) => !isSame(blocker[field], values[field]) && hash(blocker[field]) === before[index],
  );
  const allowed = blocker.category_corrected ? changed.filter((field) => field !== "category") : changed;
  return Object.fromEntries(allowed.map((field) => [field, values[field]]));
}

function isSame(a: unknown, b: unknown): boolean {
  return (
    a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => item === b[i]))
  );
}

function hash(value: unknown): string {
  return createHash("sha1").update(JSON.stringify(value)).digest("hex").slice(0, 5);
}
