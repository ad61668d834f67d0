import { BlockerError, isRecord, parseTime, words } from "@blocker/schema";
import { accountOf } from "./account.ts";
import {
  type Account,
  briefOf,
  fieldList,
  fieldText,
  type ItemOptions,
  type ItemState,
  type Progress,
  saysBlocked,
  type TrackerItem,
} from "./item.ts";
import { stageOf, unreadableTime } from "./stage.ts";

export interface BeadsIssue extends TrackerItem {
  /** Milliseconds since 1970, or 0. After a merge an export can hold two versions of one issue. */
  updatedAt: number;
  /** A tombstone. */
  deleted: boolean;
}

const BLOCKING_TYPES = new Set(["blocks", "conditional-blocks", "waits-for"]);
const FINISHED = new Set(["closed", "pinned"]);
/** `blokced`, `bloked`, `block`: more likely a slip than a status that a project has defined. */
const NEARLY_BLOCKED = /^(?:b(?=.{0,2}l)[lock]{2,5}[ed]{1,3}|block)$/;
const ASIDE_TYPES = new Set(["molecule", "message", "merge-request", "agent", "role", "rig"]);
const EXTERNAL = /^external:([^:]+):(.+)$/;

/** One line of a Beads export; null when it is blank or a record of another type. */
export function parseBeadsLine(
  text: string,
  line: number,
  { withBrief, withProgress }: ItemOptions = {},
): BeadsIssue | null {
  if (!text.trim()) return null;
  const record = parseRecord(text);
  if (record._type !== undefined && record._type !== "issue") return null;
  const id = fieldText(record.id);
  if (!id) throw new BlockerError("invalid_file", 'the issue has no "id"');
  if (typeof (record.status ?? "") !== "string") throw new BlockerError("invalid_file", 'its "status" is not text');
  const status = fieldText(record.status) || "open";
  const state = stateOf(status);
  const targets = recordsIn(record.dependencies)
    .filter(({ type }) => BLOCKING_TYPES.has(fieldText(type).toLowerCase()))
    .flatMap((dependency) => fieldList(dependency.depends_on_id));
  return {
    id,
    key: id,
    line,
    title: fieldText(record.title),
    status,
    state,
    priority: priorityOf(record.priority),
    labels: fieldList(record.labels),
    dependencies: targets.filter((target) => !EXTERNAL.test(target)),
    externalWaits: targets.filter((target) => EXTERNAL.test(target)).map((target) => target.replace(EXTERNAL, "$1 $2")),
    account: state === "blocked" && !withBrief && !withProgress ? accountOfIssue(record) : null,
    ...(withBrief && {
      brief: briefOf({
        Description: record.description,
        Design: record.design,
        "Acceptance criteria": record.acceptance_criteria,
      }),
    }),
    ...(withProgress && { progress: progressOf(record, status) }),
    updatedAt: timeOf(record.updated_at),
    deleted: status === "tombstone",
  };
}

/** A project may define statuses of its own, which its export does not describe. They count as open. */
function stateOf(status: string): ItemState {
  if (saysBlocked(status)) return "blocked";
  const name = words(status).join(" ");
  if (NEARLY_BLOCKED.test(name))
    throw new BlockerError("invalid_file", `its "status" is "${name}". Write "blocked" if that is meant`);
  return FINISHED.has(name) ? "finished" : "open";
}

function parseRecord(text: string): Record<string, unknown> {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    throw new BlockerError("invalid_file", whyNotJson(text));
  }
  if (!isRecord(record)) throw new BlockerError("invalid_file", "it is JSON, but not an object");
  return record;
}

function whyNotJson(text: string): string {
  if (/^(?:<{7}|={7}|>{7}|\|{7})/.test(text)) return "it is a marker of an unresolved merge conflict";
  if (text.includes("\0")) return "it holds NUL bytes, so it is not UTF-8 text";
  const isCut = text.startsWith("{") && !text.trimEnd().endsWith("}");
  return isCut ? "it is not valid JSON (it ends before its closing brace)" : "it is not valid JSON";
}

/** Beads counts from 0, and leaves a 0 out. */
function priorityOf(value: unknown): number | null {
  const digit = /^P?([0-4])$/i.exec(fieldText(value ?? 0))?.[1];
  return digit ? Number(digit) + 1 : null;
}

function accountOfIssue({ comments, notes, description }: Record<string, unknown>): Account {
  const latest = recordsIn(comments)
    .sort((a, b) => timeOf(a.created_at) - timeOf(b.created_at))
    .at(-1);
  const remarks = [latest?.text, notes].filter((text) => typeof text === "string");
  return accountOf({ remarks, description: typeof description === "string" ? description : "" });
}

function progressOf(record: Record<string, unknown>, status: string): Progress {
  const type = fieldText(record.issue_type).toLowerCase();
  const isAside =
    record.ephemeral === true || record.pinned === true || record.is_template === true || ASIDE_TYPES.has(type);
  const stage = type === "gate" ? "gate" : isAside ? "aside" : stageOf(status);
  if (stage === "started" && record.updated_at && !timeOf(record.updated_at)) throw unreadableTime("updated_at");
  const edges = (kind: string): Record<string, unknown>[] =>
    recordsIn(record.dependencies).filter((edge) => fieldText(edge.type).toLowerCase() === kind);
  const times = [
    record.updated_at,
    record.started_at,
    record.closed_at,
    ...recordsIn(record.comments).map(({ created_at }) => created_at),
  ];
  return {
    stage,
    assignee: fieldText(record.assignee) || null,
    createdAt: timeOf(record.created_at),
    activeAt: times.reduce<number>((latest, time) => Math.max(latest, timeOf(time)), 0),
    deferredUntil: timeOf(record.defer_until),
    parent: fieldText(edges("parent-child")[0]?.depends_on_id) || null,
    waitsForChildren: edges("waits-for").map(({ depends_on_id, metadata }) => ({
      of: fieldText(depends_on_id),
      any: fieldText(metadata).includes("any-children"),
    })),
  };
}

function recordsIn(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

function timeOf(value: unknown): number {
  return (typeof value === "string" && parseTime(value)?.getTime()) || 0;
}
