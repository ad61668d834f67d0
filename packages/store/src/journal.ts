import { redactSecrets, timestamp } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";
import { readOptional } from "./read-file.ts";
import { appendDurably } from "./write-file.ts";

/** One line of the journal: a file's whole text after a change. */
export interface JournalEntry {
  at: string;
  path: string;
  text: string;
}

/** Keeps a copy of changed files in the home, out of reach of `git clean`. The caller holds the home's lock. */
export function recordInJournal(paths: HomePaths, files: readonly string[], now: Date): Promise<void> {
  const entries = files.map(
    (path): JournalEntry => ({ at: timestamp(now), path, text: redactSecrets(readOptional(path) ?? "") }),
  );
  // Each entry starts its own line, so one that a crash cut short spoils no other.
  return appendDurably(paths.journal, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(""));
}
