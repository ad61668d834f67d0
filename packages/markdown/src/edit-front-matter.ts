import { BlockerError } from "@blocker/schema";
import { readFields, splitOrRefuse } from "./front-matter.ts";
import { lineEndingOf } from "./lines.ts";
import type { FrontMatterSplit } from "./split.ts";
import { editField } from "./yaml/edit.ts";
import { readEntries } from "./yaml/entries.ts";
import { type Fields, ownField, sameValue } from "./yaml/value.ts";
import { formatFields } from "./yaml/write.ts";

/** A new file, whose front matter reads the same in YAML 1.1 and 1.2. Undefined values are left out. */
export function stringifyFrontMatter(data: Fields, body: string): string {
  return `---\n${formatFields(data, "", "\n")}---\n${body}`;
}

/**
 * Sets top-level fields and keeps every other byte. A new key goes at the end, `undefined` removes one,
 * and a value that already reads the same is left as it was typed.
 *
 * @example editFrontMatter("---\nstatus: 'idle' # ok\n---\n", { status: "stale" }) // "---\nstatus: 'stale' # ok\n---\n"
 */
export function editFrontMatter(text: string, changes: Fields): string {
  const eol = lineEndingOf(text);
  const split = splitOrRefuse(text);
  if (!split) {
    const yaml = formatFields(changes, "", eol);
    return yaml ? text.replace(/^\ufeff?/, (bom) => `${bom}---${eol}${yaml}---${eol}`) : text;
  }
  const yaml = editByEntry(split.yaml, changes, eol) ?? editWhole(split, changes, eol);
  return split.open + yaml + split.close + split.body;
}

/** Null when the entries cannot be edited one by one. */
function editByEntry(yaml: string, changes: Fields, eol: string): string | null {
  const entries = readEntries(yaml);
  if (!entries) return null;
  let edited = "";
  let copied = 0;
  for (const [key, { start, text, value }] of entries) {
    if (!Object.hasOwn(changes, key) || sameValue(value, changes[key])) continue;
    const next = editField(text, key, changes[key], eol);
    const readBack = readEntries(next);
    if (!readBack || !sameValue(readBack.get(key)?.value, changes[key])) return null;
    edited += yaml.slice(copied, start) + next;
    copied = start + text.length;
  }
  const added = Object.entries(changes).filter(([key]) => !entries.has(key));
  return edited + yaml.slice(copied) + formatFields(Object.fromEntries(added), "", eol);
}

/** Here an edit may reach other fields, as through an alias, so all of them are read back before it is trusted. */
function editWhole(split: FrontMatterSplit, changes: Fields, eol: string): string {
  const before = readFields(split);
  const changed = Object.keys(changes).filter((key) => !sameValue(ownField(before, key), changes[key]));
  try {
    const yaml = changed.reduce((text, key) => editField(text, key, changes[key], eol), split.yaml);
    if (sameValue(readFields({ ...split, yaml }), { ...before, ...changes })) return yaml;
  } catch (error) {
    if (!(error instanceof BlockerError)) throw error;
  }
  const message = `Cannot change ${changed.join(", ")} without disturbing the rest of the front matter.`;
  throw new BlockerError("invalid_file", message, "Write each field as its own `name: value` line, without aliases.");
}
