import { readSection, splitFrontMatter } from "@blocker/markdown";
import { oneLine, redactSecrets, timestamp } from "@blocker/schema";

export const LOG_HEADING = "Resolution log";

/** A line such as `_(no entries yet)_` or a comment, which stands in for events. */
const PLACEHOLDER = /^(?:[_*]?\(.*\)[_*]?|<!--.*-->|-{3,}|)$/;

export function logLine(text: string, now: Date): string {
  return `- ${timestamp(now)} — ${oneLine(redactSecrets(text))}`;
}

/** The events in a blocker file's log, in the file's order: each on one line, with its time and without its bullet. */
export function readResolutionLog(text: string): string[] {
  const section = readSection(splitFrontMatter(text)?.body ?? text, LOG_HEADING) ?? "";
  // An indented line continues the event above it.
  return redactSecrets(section)
    .split(/\n(?![ \t])/)
    .map((event) => oneLine(event.replace(/^(?:[-*+]|\d{1,3}[.)])(?:\s|$)/, "")))
    .filter((event) => !PLACEHOLDER.test(event));
}
