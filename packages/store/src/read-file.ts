import { readFileSync, realpathSync, statSync } from "node:fs";
import { BlockerError, isInside, MAX_MARKDOWN_BYTES, MEGABYTE, unlessMissing } from "@blocker/schema";

/** Reads a file that a person wrote, refusing one that is too large or that would never end, such as a pipe. */
export function readBytes(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new BlockerError("invalid_file", "It is not a regular file.");
  if (stats.size > MAX_MARKDOWN_BYTES) {
    throw new BlockerError("limit_exceeded", `It is larger than the limit of ${MAX_MARKDOWN_BYTES / MEGABYTE} MB.`);
  }
  return readFileSync(path);
}

/** Keeps a byte order mark and refuses other encodings, so that writing the text back loses nothing. */
export function decode(bytes: Buffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new BlockerError("invalid_file", "It is not UTF-8 text.", "Save it as UTF-8.");
  }
}

/** The text of a file, or null when there is no such file. */
export function readOptional(path: string): string | null {
  return unlessMissing(() => decode(readBytes(path)));
}

/** The path with its links followed; one that cannot be followed stays as it is. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** A repository can hold links to anywhere, and what they lead to is not its to show. */
export function requireInside(root: string, path: string): void {
  if (isInside(realPath(root), realpathSync.native(path))) return;
  const hint = "Replace the link with a copy of its target.";
  throw new BlockerError("invalid_file", "Not read: a symbolic link leads outside the project.", hint);
}
