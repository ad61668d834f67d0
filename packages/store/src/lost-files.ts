import { lstatSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Blocker, type Problem, type Project, problemAt, unlessMissing } from "@blocker/schema";
import { parseBlockerFile } from "./format/parse.ts";
import { type JournalEntry, readJournal } from "./journal.ts";
import { type HomePaths, unblocksFolder } from "./paths.ts";
import type { Snapshot } from "./snapshot.ts";

export interface LostNote extends JournalEntry {
  project: Project;
}

export interface LostBlocker extends LostNote {
  blocker: Blocker;
}

/** The journal's latest text of each file that is gone, the most recently changed last. */
export interface LostFiles {
  blockers: LostBlocker[];
  notes: LostNote[];
  /** The files that someone has changed and that are still there. */
  surviving: Set<string>;
  problems: Problem[];
}

/** Only files directly in the blockers and unblocks folders of registered projects count, whatever the journal says. */
export function findLostFiles(paths: HomePaths, { projects }: Snapshot): LostFiles {
  const owners = new Map<string, Project>();
  for (const { project, places } of projects.filter(({ reachable }) => reachable)) {
    for (const folder of [unblocksFolder(project.path), ...places.map((place) => place.folder)])
      owners.set(folder, project);
  }
  const result: LostFiles = { blockers: [], notes: [], surviving: new Set(), problems: [] };
  const lost = new Map<string, LostNote>();
  for (const entry of readJournal(paths)) {
    const { path } = entry;
    const project = owners.get(dirname(path));
    if (!project || result.surviving.has(path) || !/\.md$/i.test(path) || path !== resolve(path)) continue;
    try {
      if (lost.delete(path) || !unlessMissing(() => lstatSync(path))) lost.set(path, { ...entry, project });
      else result.surviving.add(path);
    } catch (error) {
      result.problems.push(problemAt(path, error));
    }
  }
  for (const file of lost.values()) {
    const { path, text, project } = file;
    try {
      if (dirname(path) === unblocksFolder(project.path)) result.notes.push(file);
      else result.blockers.push(...blockerIn(text, path).map((blocker) => ({ ...file, blocker })));
    } catch (error) {
      result.problems.push({
        path,
        message: `Its copy in the journal cannot be read. ${problemAt(path, error).message}`,
      });
    }
  }
  return result;
}

function blockerIn(text: string, path: string): Blocker[] {
  const blocker = parseBlockerFile(text, basename(path));
  return blocker ? [blocker] : [];
}
