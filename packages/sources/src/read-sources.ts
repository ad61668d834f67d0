import { resolve } from "node:path";
import { distinctProblems, problemAt, type SourceReading } from "@blocker/schema";
import { matcherOf } from "./globs.ts";
import type { Memo } from "./memo.ts";
import { type NoteListener, readNotes } from "./notes/read-notes.ts";
import { type Root, rootAt } from "./root.ts";
import { readBacklog } from "./trackers/backlog.ts";
import { readBeads } from "./trackers/beads.ts";
import { readWorkOrders } from "./trackers/work-orders.ts";

export interface ReadSourcesOptions {
  /** Globs, relative to the root, for notes that would otherwise be skipped. */
  include?: string[];
  /** Globs for files and folders to leave out. They win over `include`. */
  exclude?: string[];
  /** Real, absolute paths of folders that belong to other projects. */
  skip?: string[];
  memo?: Memo;
  onNote?: NoteListener;
}

/**
 * Reads the notes, work orders and trackers under a folder, and writes nothing.
 * What cannot be read is named under `problems` and hides nothing else.
 *
 * @example
 * const { findings } = await readSources("/home/ada/code/shop", { exclude: ["docs/legacy"] });
 */
export async function readSources(folder: string, options: ReadSourcesOptions = {}): Promise<SourceReading> {
  const { include = [], exclude = [], skip = [], memo } = options;
  const isExcluded = matcherOf(exclude);
  let root: Root;
  try {
    root = rootAt(folder, { memo, isExcluded, otherProjects: new Set(skip.map((other) => resolve(other))) });
  } catch (error) {
    return { findings: [], settled: [], problems: [problemAt(folder, error)], unreadable: ["."] };
  }
  root.otherProjects.delete(root.path);
  await readWorkOrders(root);
  await readBeads(root);
  const taskFolders = await readBacklog(root);
  await readNotes(root, include, taskFolders, options.onNote);
  const { reading } = root;
  // A bad link on the way to a tracker is met by its reader and again by the walk.
  return { ...reading, problems: distinctProblems(reading.problems), unreadable: [...new Set(reading.unreadable)] };
}
