import { stringifyFrontMatter } from "@blocker/markdown";
import { type Blocker, blankBlocker } from "@blocker/schema";
import { headingOf, LABELS, labelText } from "./body.ts";
import { LOG_HEADING, logLine } from "./log.ts";
import { redactFields } from "./redact.ts";

/** What a blocker in memory holds besides its front matter. */
export const NOT_FRONT_MATTER = new Set(["title", "blocked_because", "recommended_choice", "path"]);

/** The text of a new blocker file, with one log line for each event in `log`. */
export function formatBlockerFile(blocker: Blocker, log: string[], now: Date): string {
  const clean = redactFields(blocker);
  const fields: Record<string, unknown> = blankBlocker() as Blocker & Record<string, unknown>;
  for (const [key, value] of Object.entries(clean)) {
    if (value !== undefined) fields[key] = value;
  }
  for (const key of NOT_FRONT_MATTER) fields[key] = undefined;

  const labels = LABELS.map(({ name, field }) => `**${name}:** ${labelText(field ? clean[field] : null)}\n\n`);
  const events = log.map((event) => `\n${logLine(event, now)}`);
  const body = `\n# ${headingOf(clean.title)}\n\n${labels.join("")}## ${LOG_HEADING}\n${events.join("")}`;
  return stringifyFrontMatter(fields, log.length > 0 ? `${body}\n` : body);
}
