import type { Reported, Waited } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { failureOf } from "@blocker/terminal";

// The catalog words its advice for the command line, which a client of the API or of MCP may not have.

/** Before an option that a request has as a key. */
const DASHES = /(?<= )--(?=(?:token|force|lease|project)\b)/g;
const NOTE_OR_LINK = "Use `blocker note` or `blocker link` to add to it.";

export function moreAfter(offset: number, shown: number, total: number): string | null {
  return offset + shown < total ? `Showing ${shown} of ${total}. Call again with offset ${offset + shown}.` : null;
}

export function reportedReply(reported: Reported): Reported {
  const warnings = reported.warnings.map((text) => text.replace(NOTE_OR_LINK, "Add to it with a note or a link."));
  return { ...reported, warnings };
}

export function waitedReply(waited: Waited): Waited {
  if (waited.outcome !== "merged") return waited;
  const { title, superseded_by } = waited.blocker;
  return { ...waited, message: `"${title}" was merged into ${superseded_by}, and is not cleared. Wait on that one.` };
}

export function failureReply(cause: unknown): BlockerError {
  const { code, message, hint } = failureOf(cause);
  return new BlockerError(code, message, hint?.replace(DASHES, ""));
}
