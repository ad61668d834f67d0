import { readFileSync } from "node:fs";
import { BlockerError, type PatrolRecord, unlessMissing } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";

/** Null before the first patrol. A damaged record is an error, since it must not read as "no stalls". */
export function readPatrolRecord(paths: HomePaths): PatrolRecord | null {
  const text = unlessMissing(() => readFileSync(paths.stallFindings, "utf8"));
  if (text === null) return null;
  try {
    const record = JSON.parse(text) as PatrolRecord;
    const isWhole =
      Date.parse(record.due_by) > 0 &&
      Array.isArray(record.problems) &&
      record.findings.every(({ key, projects }) => key && Array.isArray(projects)) &&
      record.sources.every(({ problems }) => Array.isArray(problems));
    if (isWhole) return record;
  } catch {
    // Reported below, with a record of the wrong shape.
  }
  throw new BlockerError(
    "invalid_file",
    "The patrol's findings are damaged, so stalls are unknown.",
    "Run `blocker patrol` to find them again.",
  );
}
