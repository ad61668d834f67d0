import { mayHoldBlockers, readNote } from "../../src/notes/index.ts";

/** The titles of the open blockers, found as a scan finds them. */
export function titles(file: string, text: string): string[] {
  return mayHoldBlockers(file, text) ? readNote(file, text).findings.map(({ title }) => title) : [];
}
