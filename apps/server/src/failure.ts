import { BlockerError, messageOf } from "@blocker/schema";

/** Whatever was thrown, with a code for the client. */
export function failureOf(cause: unknown): BlockerError {
  return cause instanceof BlockerError ? cause : new BlockerError("failed", messageOf(cause));
}
