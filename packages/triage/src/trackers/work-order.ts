import { words } from "@blocker/schema";
import { accountOf } from "./account.ts";
import {
  briefOf,
  canonicalId,
  fieldList,
  fieldText,
  type ItemOptions,
  type ItemState,
  longText,
  saysBlocked,
  type TrackerItem,
} from "./item.ts";
import { statedPriority } from "./priority.ts";

/** The names that each field goes by as a YAML key, a column or a label, without case or punctuation. */
const FIELD_NAMES = {
  id: ["id", "woid", "wo", "workorder", "workorderid"],
  title: ["title", "name"],
  status: ["status", "state"],
  priority: ["priority"],
  labels: ["labels", "tags"],
  dependencies: ["dependencies", "dependson"],
  blockedBy: ["blockedby", "blockedon"],
  reason: ["blockedreason", "blockreason", "reason", "blocker"],
  notes: ["notes"],
  description: ["description"],
  scope: ["scope", "summary", "objective"],
  criteria: ["acceptancecriteria", "acceptance", "criteria"],
  files: ["targetfiles", "files", "paths"],
};

type FieldName = keyof typeof FIELD_NAMES;
export type WorkOrderFields = Partial<Record<FieldName, unknown>>;

const FIELD_BY_NAME = new Map(
  Object.entries(FIELD_NAMES).flatMap(([field, names]) => names.map((name) => [name, field as FieldName])),
);
const FINISHED = /^\P{L}{0,4}(?:completed?|done|closed|archived|cancell?ed|superseded|obsolete)\b/iu;
const PLACEHOLDER = /^\P{L}{0,3}(?:none\b.*|no .*|n\/a|tbd|wo-[xyz]{3})?\P{L}{0,3}$/iu;
const ORDER_ID = /(?<![\w-])WO-[\w-]*\w(?:\.\d+)*/gi;
const ID_SEPARATOR = /[,; ]+/;
const WAITING = /^(?:waiting (?:on|for)|awaiting) /i;
const MAX_REASON_LENGTH = 2000;

/** The known fields among named values. The first value of each wins. */
export function fieldsOf(entries: [name: string, value: unknown][]): WorkOrderFields {
  const fields: WorkOrderFields = {};
  for (const [name, value] of entries) {
    const field = FIELD_BY_NAME.get(words(name).join(""));
    if (field) fields[field] ??= value;
  }
  return fields;
}

/** Whether a cell stands for nothing: `-`, `None`, `WO-xxx`. */
export function isPlaceholder(text: string): boolean {
  return !/\d/.test(text) && PLACEHOLDER.test(text);
}

export function workOrderOf(
  fields: WorkOrderFields,
  line: number | null,
  { withBrief }: ItemOptions = {},
): TrackerItem {
  const id = fieldText(fields.id);
  const status = fieldText(fields.status);
  const state = stateOf(status);
  const stated = fieldText(fields.reason, MAX_REASON_LENGTH) || statusReason(status);
  const [reason, named] = isIdList(stated) ? ["", stated] : [stated, ""];
  const waits = [fields.dependencies, fields.blockedBy, named]
    .flatMap(fieldList)
    .filter((wait) => !isPlaceholder(wait));
  const texts = { reason, remarks: [longText(fields.notes)], description: longText(fields.description) };
  return {
    id,
    key: canonicalId(id),
    line,
    title: fieldText(fields.title),
    status,
    state,
    priority: statedPriority(fieldText(fields.priority)),
    labels: fieldList(fields.labels),
    dependencies: waits.flatMap(idsIn).map(canonicalId),
    externalWaits: waits.filter((wait) => idsIn(wait).length === 0).map((wait) => wait.replace(WAITING, "")),
    // An order that is open here may be blocked in another file, which then has a use for this text.
    account: state === "finished" || withBrief ? null : accountOf(texts),
    ...(withBrief && {
      brief: briefOf({
        Description: fields.description,
        Scope: fields.scope,
        "Acceptance criteria": fields.criteria,
        "Target files": fields.files,
      }),
    }),
  };
}

function stateOf(status: string): ItemState {
  return FINISHED.test(status) ? "finished" : saysBlocked(status) ? "blocked" : "open";
}

/** The rest of `BLOCKED - no test account`, or the whole of `Blocked on legal`. */
function statusReason(status: string): string {
  if (/blocked (?:by|on|until) /i.test(status)) return status;
  const [, inBrackets, afterDash] = /blocked ?(?:\((.+)\)$|[-–—:] (.+))/i.exec(status) ?? [];
  return inBrackets ?? afterDash ?? "";
}

/** `WO-…` anywhere in the text, or a list of nothing but IDs with another prefix. */
function idsIn(wait: string): string[] {
  return isIdList(wait) ? wait.split(ID_SEPARATOR) : (wait.match(ORDER_ID) ?? []);
}

function isIdList(text: string): boolean {
  return text.split(ID_SEPARATOR).every((part) => /^(?:WO-[\w.-]+|(?:[A-Z]+-)?\d[\d.]*)$/i.test(part));
}
