import { resolve } from "node:path";
import { BlockerError, distinctProblems, MAX_BLOCKERS, plural, problemAt, type SourceReading } from "@blocker/schema";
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
  /** The most open entries to accept, 100,000 by default. With more, the folder counts as unreadable. */
  room?: number;
}

/**
 * Reads the notes, work orders and trackers under a folder, and writes nothing.
 * What cannot be read is named under `problems` and hides nothing else.
 *
 * @example
 * const { findings } = await readSources("/home/ada/code/shop", { exclude: ["docs/legacy"] });
 */
export async function readSources(folder: string, options: ReadSourcesOptions = {}): Promise<SourceReading> {
  const { include = [], exclude = [], skip = [], memo, room = MAX_BLOCKERS } = options;
  const isExcluded = matcherOf(exclude);
  const otherProjects = new Set(skip.map((other) => resolve(other)));
  let root: Root;
  try {
    root = rootAt(folder, { memo, isExcluded, otherProjects, room });
  } catch (error) {
    return refused(folder, error);
  }
  root.otherProjects.delete(root.path);
  await readWorkOrders(root);
  await readBeads(root);
  const taskFolders = await readBacklog(root);
  await readNotes(root, include, taskFolders, options.onNote);
  if (root.room < 0) return refused(folder, noRoom(room));
  const { reading } = root;
  // A bad link on the way to a tracker is met by its reader and again by the walk.
  return { ...reading, problems: distinctProblems(reading.problems), unreadable: [...new Set(reading.unreadable)] };
}

function refused(folder: string, cause: unknown): SourceReading {
  return { findings: [], settled: [], problems: [problemAt(folder, cause)], unreadable: ["."] };
}

function noRoom(room: number): BlockerError {
  return new BlockerError(
    "limit_exceeded",
    `Not read: it lists more than the ${plural(room, "blocker")} that fit within the catalog's limit of ${MAX_BLOCKERS}.`,
    "Add some of its files to the project's `exclude` globs, remove a project, or delete old resolved blockers.",
  );
}
