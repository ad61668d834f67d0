import { basename, join } from "node:path";
import { concat, idOfFileName, type Problem } from "@blocker/schema";
import type { FolderContents } from "./blocker-folder.ts";
import type { ProjectLayout } from "./layout.ts";
import { blockersFolder, INDEX_FILE } from "./paths.ts";
import type { StoredBlocker } from "./stored-blocker.ts";

export interface ProjectSnapshot extends ProjectLayout {
  indexPath: string;
  blockers: StoredBlocker[];
  /** Its blocker files that cannot be read. They are among `problems` too. */
  brokenFiles: string[];
}

/** Every registered project and its blockers, at one moment. */
export interface Snapshot {
  projects: ProjectSnapshot[];
  blockers: StoredBlocker[];
  problems: Problem[];
  /** Something could not be read, so there may be more blockers than these. */
  partial: boolean;
  /** Every file was checked, not only those that were asked about. */
  thorough: boolean;
  /** The same for every snapshot of one store, so that work on an earlier one can be found again. */
  origin: { readonly stays: boolean };
}

/** `folders` holds the contents of each of the layout's places, or the problem that kept it from being read. */
export function projectSnapshot(layout: ProjectLayout, folders: (FolderContents | Problem)[]): ProjectSnapshot {
  const read = folders.filter((folder) => "blockers" in folder);
  const unread = folders.filter((folder) => "message" in folder);
  const broken = read.flatMap((folder) => folder.problems);
  return {
    ...layout,
    reachable: layout.reachable && unread.length === 0,
    indexPath: join(blockersFolder(layout.project.path), INDEX_FILE),
    // The folder's own list stays the same object until a file changes.
    blockers: read.length === 1 && read[0] ? read[0].blockers : concat(read.map((folder) => folder.blockers)),
    brokenFiles: broken.map((problem) => problem.path),
    problems: [...layout.problems, ...unread, ...broken],
  };
}

export function snapshotOf(
  projects: ProjectSnapshot[],
  registryProblems: readonly Problem[],
  thorough: boolean,
  origin: Snapshot["origin"],
): Snapshot {
  const problems = [...registryProblems, ...projects.flatMap((project) => project.problems)];
  const blockers = concat(projects.map((project) => project.blockers));
  return { projects, blockers, problems, partial: problems.length > 0, thorough, origin };
}

/** The IDs that a new blocker must not take: those in use, and those that name an existing file. `part` narrows them. */
export function takenIds({ blockers, projects }: Snapshot, part = ""): string[] {
  const near = blockers.filter((one) => one.id.includes(part) || (one.hasOwnName && one.name.includes(part)));
  const broken = projects.flatMap((project) => project.brokenFiles).map((path) => basename(path));
  return [...near.map(({ id }) => id), ...[...near.map(({ name }) => name), ...broken].map(idOfFileName)];
}
