import { type Label, labelKey } from "@blocker/markdown";
import { type Blocker, withoutControls } from "@blocker/schema";

/** The body's labels in order, each with the field that it shows and its older spelling. */
export const LABELS: { name: string; older?: string; field?: LabelledField }[] = [
  { name: "Category", field: "category" },
  { name: "Blocked because", field: "blocked_because" },
  { name: "Unblock condition", older: "User action required", field: "user_action_required" },
  { name: "Where to act", field: "where_to_act" },
  { name: "Decision / delivery needed" },
  { name: "Recommended choice", field: "recommended_choice" },
  { name: "Unblocks", field: "unblocks" },
  { name: "Related work", field: "related_work" },
  { name: "Operational context" },
];

export type LabelledField = keyof Pick<
  Blocker,
  | "category"
  | "blocked_because"
  | "user_action_required"
  | "where_to_act"
  | "recommended_choice"
  | "unblocks"
  | "related_work"
>;

const NO_TEXT = "_(none)_";
const TITLE_MARK = /^(?:\*\*blocker:\*\*|blocker ?[:：]|blocker [—–-] )\s*/i;
const KEYS = new Map(LABELS.map(({ name, older, field }) => [field, [name, older ?? name].map(labelKey)]));

export function labelFor(labels: Map<string, Label>, field: LabelledField): Label | undefined {
  const key = KEYS.get(field)?.find((candidate) => labels.has(candidate));
  return key === undefined ? undefined : labels.get(key);
}

export function textOf(label: Label): string | null {
  return label.text === "" || label.text === NO_TEXT ? null : label.text;
}

/** A value as it stands beside its label. */
export function labelText(value: string | string[] | null): string {
  return inline(Array.isArray(value) ? value.join("; ") : (value ?? "")) || NO_TEXT;
}

export function headingOf(title: string): string {
  return `Blocker: ${inline(title)}`.trimEnd();
}

export function titleIn(heading: string): string {
  return heading.replace(TITLE_MARK, "");
}

/** Text that stays on the line where we put it cannot forge a label, a heading or a log line. */
function inline(text: string): string {
  return withoutControls(text.replace(/[\n\r\v\f\x85\u2028\u2029]+/g, " ")).trim();
}
