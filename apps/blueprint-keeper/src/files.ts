import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { BlockerError, isInside, messageOf } from "@blocker/schema";
import { readOptional, realPath, whyMissing } from "@blocker/store";

/** The text of a project's file, or null when there is none. A link that leads out of the project is refused. */
export function readInside(root: string, file: string): string | null {
  const path = realPath(join(root, file));
  if (!isInside(root, path)) throw new BlockerError("invalid_file", "It is a link that leads outside the project.");
  return readOptional(path);
}

/** `file` in the letter case that the project gave its name. */
export function asSpelled(root: string, file: string): string {
  const folder = posix.dirname(file);
  if (existsSync(join(root, file)) || whyMissing(join(root, folder))) return file;
  const name = readdirSync(join(root, folder)).find(
    (other) => other.toLowerCase() === posix.basename(file).toLowerCase(),
  );
  return name ? posix.join(folder, name) : file;
}

/** What `read` gives. Its failure names the file. */
export function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code = "failed", hint = null } = error instanceof BlockerError ? error : {};
    throw new BlockerError(code, `${path}: ${messageOf(error)}`, hint);
  }
}
