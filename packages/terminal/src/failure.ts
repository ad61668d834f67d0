import { BlockerError, messageOf, oneLine } from "@blocker/schema";

/** Whatever was thrown, with a code for programs. */
export function failureOf(cause: unknown): BlockerError {
  return cause instanceof BlockerError ? cause : new BlockerError("failed", messageOf(cause));
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${oneLine(message)}\n`);
}
