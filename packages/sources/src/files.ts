import { closeSync, constants, fstatSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { BlockerError, MAX_MARKDOWN_BYTES, MAX_TRACKER_BYTES, MEGABYTE, unlessMissing } from "@blocker/schema";

/** By default a file of up to the limit for Markdown, which serves for YAML and settings too. */
export function readText(path: string, limit: number = MAX_MARKDOWN_BYTES): string {
  const file = openWithin(path, limit);
  try {
    return new TextDecoder().decode(readFileSync(file));
  } finally {
    closeSync(file);
  }
}

/** The lines of a tracker export, which is never in memory whole. */
export function* readLines(path: string): Generator<string> {
  const file = openWithin(path, MAX_TRACKER_BYTES);
  try {
    const decoder = new TextDecoder();
    const chunk = Buffer.allocUnsafe(64 * 1024);
    let unfinished = "";
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const lines = decoder.decode(chunk.subarray(0, size), { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
    yield unfinished + decoder.decode();
  } finally {
    closeSync(file);
  }
}

export function openWithin(path: string, limit: number): number {
  // Without O_NONBLOCK, opening a FIFO waits for a writer.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = fstatSync(file);
  if (stats.isFile() && stats.size <= limit) return file;
  closeSync(file);
  if (!stats.isFile()) throw new BlockerError("invalid_file", "Not read: it is not a regular file.");
  throw new BlockerError(
    "limit_exceeded",
    `Not read: it is larger than the limit of ${limit / MEGABYTE} MB.`,
    "Shorten it, or add it to the project's `exclude` globs.",
  );
}

export function realPathOrNull(path: string): string | null {
  return unlessMissing(() => realpathSync.native(path));
}
