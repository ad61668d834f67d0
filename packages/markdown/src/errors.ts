import { BlockerError, oneLine, redactSecrets, truncate } from "@blocker/schema";

/** A cause may quote the file, so it is cleaned like any other text from there. */
export function invalidAt(line: number, cause: string, hint: string | null = null): BlockerError {
  return new BlockerError("invalid_file", `Line ${line}: ${truncate(oneLine(redactSecrets(cause)), 200)}.`, hint);
}

export const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |\r?$)/m;

export function conflictAt(line: number): BlockerError {
  return invalidAt(line, "git conflict markers", "Finish the merge: keep one side and delete the markers.");
}

export function bareReturnsAt(line: number): BlockerError {
  return invalidAt(line, "lines end in a bare carriage return", "Save the file with LF or CRLF line endings.");
}
