import { oneLine, redactSecrets, truncate } from "@blocker/schema";

export type ItemState = "blocked" | "open" | "finished";

/** What an item's own text says about its block. */
export interface Account {
  /** The passage that says why it is blocked. */
  reason: string | null;
  /** The stated ask, else the sentence of `reason` that names the obstacle. */
  ask: string | null;
  /** Its opening prose, for when no reason is given. */
  summary: string | null;
}

/** A Beads issue, Backlog.md task or work order. Its text is plain, with secrets redacted. */
export interface TrackerItem {
  /** As written. */
  id: string;
  /** The form in which IDs are compared. */
  key: string;
  line: number | null;
  title: string;
  /** As written. */
  status: string;
  state: ItemState;
  /** 1 to 5, when it states one. */
  priority: number | null;
  labels: string[];
  /** Keys of the items that it waits on. */
  dependencies: string[];
  /** What it waits on outside its own tracker. */
  externalWaits: string[];
  /** Null where the text was not worth reading, as for most items that are not blocked. */
  account: Account | null;
  /** What is to be done, as Markdown and not yet redacted. Only when asked for, and then in place of `account`. */
  brief?: string;
  /** Only when asked for, and then in place of `account`. */
  progress?: Progress;
}

/** Who has an item and when it last moved. Times are in milliseconds since 1970, or 0 when not stated. */
export interface Progress {
  /** `aside` is not ordinary work, such as a template or an agent's own checklist. A `gate` waits for an event. */
  stage: "unstarted" | "started" | "shelved" | "done" | "aside" | "gate";
  assignee: string | null;
  createdAt: number;
  activeAt: number;
  deferredUntil: number;
  /** Its parent's key. */
  parent: string | null;
  /** Those of its dependencies whose children it waits for: all of them, or any one. */
  waitsForChildren: { of: string; any: boolean }[];
}

export interface ItemOptions {
  withBrief?: boolean;
  withProgress?: boolean;
}

export interface PlacedItem extends TrackerItem {
  file: string;
}

const MAX_FIELD_LENGTH = 300;

/** A short field as one safe line; `""` for anything but text or a number. */
export function fieldText(value: unknown, limit = MAX_FIELD_LENGTH): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return truncate(redactSecrets(oneLine(String(value))), limit);
}

/** A list of short fields, where a single value is a list of one. */
export function fieldList(value: unknown): string[] {
  return [value].flat().flatMap((entry) => fieldText(entry) || []);
}

/** A long field, which may be a list of paragraphs. */
export function longText(value: unknown): string {
  return [value]
    .flat()
    .filter((text) => typeof text === "string")
    .join("\n\n");
}

/** Long fields as one Markdown text, each under its name. */
export function briefOf(parts: Record<string, unknown>): string {
  return Object.entries(parts)
    .map(([name, value]) => ({ name, text: longText(value).trim() }))
    .filter(({ text }) => text)
    .map(({ name, text }) => `# ${name}\n\n${text}\n`)
    .join("\n");
}

/** `task-007.01` is `TASK-7.1`. Parts stay text, so `12.10` is not `12.1`. */
export function canonicalId(id: string): string {
  return id.toUpperCase().replace(/(?<![A-Z\d])0+(?=\d)/g, "");
}

/** Whether a status or label says so: `Blocked`, `status:blocked`, `blocked-by-legal`; not `unblocked` or `blocker`. */
export function saysBlocked(text: string): boolean {
  return /(?<![a-z]|(?:^|[^a-z])(?:un|not|non|was|longer|previously)[ _-])blocked(?![a-z])/i.test(
    text.normalize("NFKC"),
  );
}
