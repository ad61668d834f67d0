import { fstatSync } from "node:fs";
import { BlockerError, MEGABYTE } from "@blocker/schema";
import { readRange } from "../read-range.ts";

/** A line of a transcript. Its shape is the vendor's to change, so each field is checked where it is used. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Line = Record<string, any>;

const FIRST_CHUNK = 16 * 1024;
const FARTHEST_BACK = 32 * MEGABYTE;
const LINE_FEED = 10;

/** The lines from last to first, reading only as far as the caller goes. Lines that are not JSON objects are passed over. */
export function* linesFromEnd(file: number): Generator<Line> {
  const { size } = fstatSync(file);
  let unfinished = Buffer.alloc(0);
  for (let end = size, length = FIRST_CHUNK; end > 0; length *= 2) {
    if (size - end > FARTHEST_BACK) {
      throw new BlockerError(
        "limit_exceeded",
        `Its last ${FARTHEST_BACK / MEGABYTE} MB do not say what state it is in.`,
      );
    }
    const start = Math.max(0, end - length);
    let bytes = Buffer.concat([readRange(file, start, end), unfinished]);
    for (let feed = bytes.lastIndexOf(LINE_FEED); feed >= 0; feed = bytes.lastIndexOf(LINE_FEED)) {
      yield* parsed(bytes.subarray(feed + 1));
      bytes = bytes.subarray(0, feed);
    }
    unfinished = bytes;
    end = start;
  }
  yield* parsed(unfinished);
}

/** The first line that is a JSON object, within the first megabyte. */
export function firstLine(file: number): Line | undefined {
  for (let length = FIRST_CHUNK; ; length *= 4) {
    let bytes = readRange(file, 0, length);
    const isLast = bytes.length < length || length >= MEGABYTE;
    for (let feed = bytes.indexOf(LINE_FEED); feed >= 0; feed = bytes.indexOf(LINE_FEED)) {
      const [line] = parsed(bytes.subarray(0, feed));
      if (line) return line;
      bytes = bytes.subarray(feed + 1);
    }
    if (isLast) return parsed(bytes)[0];
  }
}

const decoder = new TextDecoder();

function parsed(bytes: Buffer): Line[] {
  if (bytes.length < 2) return [];
  try {
    const line: unknown = JSON.parse(decoder.decode(bytes));
    return typeof line === "object" && line !== null ? [line] : [];
  } catch {
    // The last line may be half written.
    return [];
  }
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function listOf(value: unknown): Line[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === "object" && entry !== null) : [];
}
