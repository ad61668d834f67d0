import { type Problem, problemAt, type StallSource } from "@blocker/schema";
import type { Snapshot } from "@blocker/watchdog";

/** What came of trying to read one source. */
export interface Reading {
  id: string;
  kind: StallSource;
  path: string;
  /** Named on the command line. */
  given: boolean;
  /** Null when nothing of it could be read. */
  snapshot: Snapshot | null;
  problems: Problem[];
}

/** A source that cannot be read is a problem of its own, and stops no other. */
export async function attempt(
  source: Omit<Reading, "snapshot" | "problems">,
  read: () => Promise<{ snapshot: Snapshot; problems?: Problem[] }>,
): Promise<Reading> {
  try {
    const { snapshot, problems = [] } = await read();
    return { ...source, snapshot: { ...snapshot, id: source.id }, problems };
  } catch (error) {
    const { path, message } = problemAt(source.path, error);
    return {
      ...source,
      snapshot: null,
      problems: [{ path, message: `This source is unreadable, so its stalls are unknown. ${message}` }],
    };
  }
}
