import { BlockerError, type Finding, MAX_BLOCKERS, plural } from "@blocker/schema";
import { type BeadsIssue, type ItemOptions, parseBeadsLine, trackerFindings } from "@blocker/triage";
import { readLines } from "../files.ts";

/** What is kept of an export between scans. The findings' `file` is left for the caller. */
export interface ExportSummary {
  findings: Finding[];
  others: [id: string, status: string, line: number | null][];
  faults: string[];
}

const BARE_RETURNS = "lines end in a bare carriage return. Save the file with LF or CRLF line endings";
const MAX_NAMED_LINES = 10;
/** Past this many, the file is something else, and trying the rest would only take long. */
const MAX_BROKEN_LINES = 10_000;

/** `admit` hears how many items are blocked before they are classified, and may throw. */
export function summarizeExport(path: string, admit: (blocked: number) => void): ExportSummary {
  const { issues, faults } = readIssues(path);
  const blocked = issues.filter(({ state }) => state === "blocked").length;
  if (blocked > MAX_BLOCKERS) {
    const hint = "Add it to the project's `exclude` globs.";
    throw new BlockerError("limit_exceeded", `Not read: its blocked items pass the limit of ${MAX_BLOCKERS}.`, hint);
  }
  admit(blocked);
  const items = issues.map((issue) => Object.assign(issue, { file: "" }));
  return {
    findings: trackerFindings("beads", items),
    others: issues.filter(({ state }) => state !== "blocked").map(({ id, status, line }) => [id, status, line]),
    faults,
  };
}

/** The latest version of each live issue, and a message for each broken line. */
export function readIssues(path: string, options?: ItemOptions): { issues: BeadsIssue[]; faults: string[] } {
  const latest = new Map<string, BeadsIssue>();
  const faults: string[] = [];
  let line = 0;
  let broken = 0;
  for (const text of readLines(path)) {
    line++;
    try {
      const issue = parseBeadsLine(text, line, options);
      if (issue && issue.updatedAt >= (latest.get(issue.key)?.updatedAt ?? -Infinity)) latest.set(issue.key, issue);
    } catch (error) {
      if (!(error instanceof BlockerError)) throw error;
      const cause = text.includes("}\r{") ? BARE_RETURNS : error.message;
      if (++broken <= MAX_NAMED_LINES) faults.push(`Line ${line} was skipped: ${cause}.`);
      if (broken === MAX_BROKEN_LINES) break;
    }
  }
  if (broken > MAX_NAMED_LINES) faults.push(`${plural(broken - MAX_NAMED_LINES, "more line")} could not be read.`);
  if (broken === MAX_BROKEN_LINES) faults.push(`Reading stopped at line ${line}: this is not a Beads export.`);
  const deleted = new Set([...latest.values()].filter((issue) => issue.deleted).map(({ key }) => key));
  const issues = [...latest.values()].filter((issue) => !issue.deleted);
  // A deleted issue blocks nothing.
  for (const issue of issues) issue.dependencies = issue.dependencies.filter((key) => !deleted.has(key));
  return { issues, faults };
}
