import { existsSync, lstatSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { BlockerError, isInside, messageOf } from "@blocker/schema";
import { readOptional } from "@blocker/store";

const BOM = "\ufeff";
const EMPTY_JSON = "{}\n";

/** One of a project's files, as it was read. */
export interface SettingsFile {
  /** Relative to the project. */
  name: string;
  /** Where its text lies, with links followed. */
  path: string;
  isLinked: boolean;
  /** Null when there is no such file. */
  text: string | null;
}

export type Edit = (text: string) => string;

/** Null when a link on the way leads nowhere, out of the project or into `.git`: a clone may bring any link. */
export function openSettings(root: string, name: string): SettingsFile | null {
  let path = root;
  for (const part of name.split("/")) {
    path = join(path, part);
    if (!inFile(path, () => lstatSync(path, { throwIfNoEntry: false }))) continue;
    if (!existsSync(path)) return null;
    path = realpathSync.native(path);
    if (!isInside(root, path) || /[/\\]\.git(?:[/\\]|$)/i.test(path.slice(root.length))) return null;
  }
  return { name, path, isLinked: path !== join(root, name), text: inFile(path, () => readOptional(path)) };
}

/** What `look` finds in a file. A missing or blank JSON file reads as an empty object. */
export function inspect<T>({ name, path, text }: SettingsFile, look: (text: string) => T): T {
  const content = text?.startsWith(BOM) ? text.slice(1) : (text ?? "");
  return inFile(path, () => look(name.endsWith(".json") && content.trim() === "" ? EMPTY_JSON : content));
}

/** The file's text after an edit, which is null when the edit leaves nothing of it. */
export function edited(file: SettingsFile, edit: Edit): string | null {
  return inspect(file, (before) => {
    const after = edit(before);
    if (after === before) return file.text;
    const isSpent = after === "" || (file.name.endsWith(".json") && after.replace(/\s/g, "") === "{}");
    return isSpent && !file.isLinked ? null : (file.text?.startsWith(BOM) ? BOM : "") + after;
  });
}

function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const hint = (error instanceof BlockerError && error.hint) || "Mend the file by hand, and run this again.";
    throw new BlockerError("invalid_file", `${path} cannot be used. ${messageOf(error)}`, hint);
  }
}
