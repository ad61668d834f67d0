import { BlockerError, withoutColours } from "@blocker/schema";
import { readText } from "./files.ts";

/** The text of a Markdown or YAML file, which is refused when half of it could be silently misread. */
export function readDocument(path: string): string {
  const text = readText(path);
  if (text.includes("\0")) {
    throw new BlockerError(
      "invalid_file",
      "Not read: it holds NUL bytes, so it is not UTF-8 text.",
      "Save it as UTF-8.",
    );
  }
  const line = conflictLine(text);
  if (line !== null) {
    throw new BlockerError("invalid_file", `Line ${line}: an unresolved merge conflict starts here.`, "Resolve it.");
  }
  return withoutColours(text);
}

/** Markers that start inside a code fence are an example, as in a guide to git. */
function conflictLine(text: string): number | null {
  if (!text.includes("<<<<<<<")) return null;
  let start: number | null = null;
  let inFence = false;
  for (const [index, line] of text.split("\n").entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) inFence = !inFence;
    else if (!inFence && /^<{7}(?:\s|$)/.test(line)) start ??= index + 1;
    else if (start !== null && /^(?:={7}|>{7})(?:\s|$)/.test(line)) return start;
  }
  return null;
}
