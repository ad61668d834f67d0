import {
  appendToSection,
  editFrontMatter,
  originsOf,
  parseFrontMatter,
  readLabels,
  sameValue,
  setLabel,
  setTitle,
  splitFrontMatter,
} from "@blocker/markdown";
import { type Blocker, type BlockerEdit, BlockerError, blankBlocker } from "@blocker/schema";
import { isBlank } from "@blocker/schema/validate";
import { headingOf, LABELS, labelFor, labelText } from "./body.ts";
import { LOG_HEADING, logLine } from "./log.ts";
import { keyOf, readBlocker } from "./parse.ts";
import { redactFields } from "./redact.ts";
import { isWritable } from "./version.ts";
import { NOT_FRONT_MATTER } from "./write.ts";

/**
 * Applies an edit to a blocker file's text and keeps every other byte. A field that already reads as its
 * new value stays as it was typed, and `undefined` removes an optional field.
 */
export function editBlockerFile(text: string, edit: BlockerEdit, now: Date): string {
  const { data, body } = parseFrontMatter(text);
  const current = readBlocker(data, body);
  if (!isWritable(current)) {
    const message = `The file has schema_version ${current.schema_version}, which is too new to be changed safely.`;
    throw new BlockerError("invalid_file", message, "Upgrade Blocker.");
  }
  const changes = changesTo(current, redactFields(edit.set));
  const fields = Object.entries(changes)
    .filter(([field]) => !NOT_FRONT_MATTER.has(field))
    .map(([field, value]) => {
      const key = keyOf(data, field);
      return [key, withTypedItems(value, current[field as keyof Blocker], data[key])];
    });
  const log = (edit.log ?? []).map((event) => logLine(event, now));
  return withBody(editFrontMatter(text, Object.fromEntries(fields)), (old) =>
    appendToSection(editBody(old, changes), LOG_HEADING, log),
  );
}

function changesTo(current: Blocker, set: BlockerEdit["set"]): BlockerEdit["set"] {
  const changed = Object.entries(set).filter(([field, value]) =>
    value === undefined ? !(field in blankBlocker()) : !sameValue(current[field as keyof Blocker], value),
  );
  return Object.fromEntries(changed);
}

/** Reading tidies and redacts a list's items; those that an edit keeps must go back as they were typed. */
function withTypedItems(value: unknown, read: unknown, typed: unknown): unknown {
  if (!Array.isArray(value) || !Array.isArray(read) || !Array.isArray(typed)) return value;
  const rows = typed.filter((row) => !isBlank(row));
  return originsOf(read, value).map((origin, index) => rows[origin] ?? value[index]);
}

function editBody(body: string, changes: BlockerEdit["set"]): string {
  let edited = changes.title === undefined ? body : setTitle(body, headingOf(changes.title));
  for (const { name, field } of LABELS) {
    const value = field && changes[field];
    if (field === undefined || value === undefined) continue;
    const label = labelFor(readLabels(edited), field);
    if (label || NOT_FRONT_MATTER.has(field)) edited = setLabel(edited, label?.name ?? name, labelText(value));
  }
  return edited;
}

/** A body of one line or none has no line ending of its own to follow, and takes that of the front matter. */
function withBody(text: string, change: (body: string) => string): string {
  const { open = "", yaml = "", close = "", body = "" } = splitFrontMatter(text) ?? {};
  const edited = change(body);
  if (edited === body) return text;
  const eol = open.endsWith("\r\n") ? "\r\n" : "\n";
  const fence = close.endsWith("\n") ? close : close + eol;
  return open + yaml + fence + (body.includes("\n") ? edited : edited.replaceAll("\n", eol));
}
