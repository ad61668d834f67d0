import { editFrontMatter, labelKey, parseFrontMatter } from "@blocker/markdown";
import { BlockerError, isRecord } from "@blocker/schema";

export type Fields = Record<string, unknown>;

export function invalid(message: string, hint?: string): BlockerError {
  return new BlockerError("invalid_file", message, hint);
}

/** A field, whatever the case and punctuation of its name. Null when it is absent. */
export function field(fields: Fields, name: string): unknown {
  return Object.entries(fields).find(([key]) => labelKey(key) === labelKey(name))?.[1] ?? null;
}

/** Edits a file's front matter, keeping each name as it was typed. */
export function setFields(text: string, changes: Fields): string {
  const keys = Object.keys(parseFrontMatter(text).data);
  const asTyped = (name: string): string => keys.find((key) => labelKey(key) === labelKey(name)) ?? name;
  return editFrontMatter(text, Object.fromEntries(Object.entries(changes).map(([name, to]) => [asTyped(name), to])));
}

export function textField(fields: Fields, name: string): string | null {
  const value = field(fields, name);
  if (value === null || typeof value === "string") return value?.trim() || null;
  throw invalid(`"${name}" must be one piece of text.`, "Put quotes around it.");
}

/** A list, or one line with commas. */
export function listField(fields: Fields, name: string): string[] {
  const items = [field(fields, name)].flat().filter((item) => item !== null);
  if (!items.every((item) => typeof item === "string")) {
    throw invalid(`"${name}" must be a list of words.`, `Write it as ${name}: [one, two].`);
  }
  return items.flatMap((item) => item.split(",").map((part) => part.trim())).filter(Boolean);
}

export function mapField(fields: Fields, name: string): Fields {
  const value = field(fields, name) ?? {};
  if (isRecord(value)) return value;
  throw invalid(`"${name}" must be a set of names with values.`, "Write each as an indented `name: value` line.");
}

/** A program and its arguments. A single line is refused, since it would need a shell to split it. */
export function argumentList(value: unknown): string[] {
  if (Array.isArray(value) && value[0] && value.every((word) => typeof word === "string")) return value;
  throw invalid("A command must be a list of words.", 'Write it as [program, argument, "{{placeholder}}"].');
}
