import { parseFrontMatter, parseYaml, splitFrontMatter } from "@blocker/markdown";
import { BlockerError, DAY_MS, isRecord, MINUTE_MS, parseTime } from "@blocker/schema";
import { accountOf, type ItemTexts } from "./account.ts";
import {
  canonicalId,
  fieldList,
  fieldText,
  type ItemOptions,
  type Progress,
  saysBlocked,
  type TrackerItem,
} from "./item.ts";
import { statedPriority } from "./priority.ts";
import { stageOf, unreadableTime } from "./stage.ts";
import { parseWorkOrderFile } from "./work-order-file.ts";

/** What a Backlog.md config says; null where it leaves the default. */
export interface BacklogConfig {
  directory: string | null;
  finishedStatus: string | null;
  taskPrefix: string | null;
}

export function parseBacklogConfig(text: string): BacklogConfig {
  const config: unknown = parseYaml(quoteHandles(text)) ?? {};
  if (!isRecord(config)) throw new BlockerError("invalid_file", "Expected settings such as `statuses: [To Do, Done]`.");
  return {
    directory: fieldText(config.backlog_directory) || null,
    // The last status means finished, but a Blocked column added at the end is not meant that way.
    finishedStatus: fieldList(config.statuses).findLast((status) => !saysBlocked(status)) ?? null,
    taskPrefix: fieldText(config.task_prefix) || null,
  };
}

/**
 * One task file; null for a file that is no task, such as a readme. Whether the task is finished,
 * and the prefix of a bare number, depend on the config and are left to the caller.
 */
export function parseBacklogTask(name: string, text: string, options: ItemOptions = {}): TrackerItem | null {
  const split = splitFrontMatter(text);
  const isNamedLikeTask = /^[a-z]+-[\w.]+ - |^[a-z]+-\d/i.test(name);
  if (!isNamedLikeTask && !split) return null;
  if (!split && text.trim()) return handWrittenTask(name, text, options);
  const { data, body } = parseFrontMatter(
    split ? split.open + quoteHandles(split.yaml) + split.close + split.body : text,
  );
  const id = fieldText(data.id);
  if (!id && !isNamedLikeTask) return null;
  if (!id) throw new BlockerError("invalid_file", "The task has no `id` in its front matter.");
  const status = fieldText(data.status);
  const labels = fieldList(data.labels);
  const isBlocked = [status, ...labels].some(saysBlocked);
  return {
    id,
    key: canonicalId(id),
    line: null,
    title: fieldText(data.title),
    status,
    state: isBlocked ? "blocked" : "open",
    priority: statedPriority(fieldText(data.priority)),
    labels,
    dependencies: Array.isArray(data.dependencies) ? fieldList(data.dependencies).map(canonicalId) : [],
    externalWaits: [],
    account: isBlocked && !options.withBrief && !options.withProgress ? accountOf(textsOf(body)) : null,
    ...(options.withBrief && { brief: textsOf(body).description }),
    ...(options.withProgress && { progress: progressOf(data, status) }),
  };
}

function progressOf(data: Record<string, unknown>, status: string): Progress {
  const stage = stageOf(status);
  const field = data.updated_date ? "updated_date" : "created_date";
  const activeAt = timeOf(data[field]);
  if (stage === "started" && data[field] && !activeAt) throw unreadableTime(field);
  return {
    stage,
    assignee: fieldList(data.assignee).join(", ") || null,
    createdAt: Math.min(timeOf(data.created_date), activeAt),
    activeAt,
    deferredUntil: 0,
    parent: canonicalId(fieldText(data.parent_task_id)) || null,
    waitsForChildren: [],
  };
}

/** Times are UTC, and old ones put the day first. A bare date is taken at its end, as the work may have been that late. */
function timeOf(value: unknown): number {
  const text = fieldText(value).replace(/^(\d\d)([-/.])(\d\d)\2(\d\d)$/, "20$4-$3-$1");
  const time = parseTime(text)?.getTime();
  return time ? time + (text.includes(":") ? 0 : DAY_MS - MINUTE_MS) : 0;
}

/** Agents also write tasks without front matter, with a title and a `Status:` line like a work order's. */
function handWrittenTask(name: string, text: string, options: ItemOptions): TrackerItem | null {
  const task = parseWorkOrderFile(name, text, options);
  if (task && options.withProgress) task.progress = progressOf({}, task.status);
  return task && (task.state === "blocked" ? task : { ...task, account: null });
}

/** Backlog.md accepts `assignee: @sam`, `[@sam, @kim]` and `- @sam`, which YAML does not. */
function quoteHandles(yaml: string): string {
  return yaml.replace(/^(\w{0,20}(?:assignee|reporter): *| *- +)(?=[@[])(.*)/gim, (_, lead: string, value: string) =>
    value.startsWith("@")
      ? lead + JSON.stringify(value.trim())
      : lead +
        value.replace(/"[^"]*"|'[^']*'|(?<![\w.])@[^,\]"\\]*/g, (part) => (part[0] === "@" ? `"${part}"` : part)),
  );
}

function textsOf(body: string): ItemTexts {
  const [before = "", rest = ""] = body.split("<!-- COMMENTS:BEGIN -->");
  const [comments = "", after = ""] = rest.split("<!-- COMMENTS:END -->");
  // A comment is its author and date, a rule, its text, and another rule.
  const latestComment = comments.split(/^---$/m).at(-2) ?? "";
  const sections = (before + after).split(/^(?=## )/m);
  const isNotes = (section: string): boolean => /^## (?:Implementation )?Notes/i.test(section);
  return {
    remarks: [latestComment, ...sections.filter(isNotes)],
    description: sections.filter((section) => !isNotes(section)).join(""),
  };
}
