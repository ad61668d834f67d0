import { statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { compareText, isInside } from "@blocker/schema";
import { walkSync } from "@nodelib/fs.walk";
import { fileIn, LEADS_OUTSIDE, type Root, reportUnreadable, resolveLinks } from "../root.ts";
import { isNoteFolder } from "./folders.ts";
import type { NoteScope } from "./scope.ts";

/** The notes under a root, in order, each once. Links to folders are not walked: their targets are, if in the root. */
export function findNotes(root: Root, scope: NoteScope): string[] {
  const entries = walkSync(root.path, {
    basePath: "",
    pathSegmentSeparator: "/",
    deepFilter: ({ path, name }) => scope.enters(path, name),
    entryFilter: ({ path, name, dirent }) =>
      dirent.isSymbolicLink() || (!dirent.isDirectory() && scope.reads(path, name)),
    errorFilter: (error) => {
      reportUnreadable(root, fileIn(root, error.path ?? root.path), error);
      return true;
    },
  }).sort((a, b) => compareText(a.path, b.path));
  const nameByTarget = new Map(
    entries.filter(({ dirent }) => !dirent.isSymbolicLink()).map(({ path }) => [path, path]),
  );
  for (const { path, name } of entries.filter(({ dirent }) => dirent.isSymbolicLink())) {
    const target = linkedNote(root, scope, path, name);
    if (target === null) continue;
    const known = nameByTarget.get(target);
    if (known === undefined || (speaksOfBlockers(path) && !speaksOfBlockers(known))) nameByTarget.set(target, path);
  }
  return [...nameByTarget.values()].sort(compareText);
}

/** A name such as BLOCKERS.md changes how a note is read, so it is the one to keep. */
function speaksOfBlockers(file: string): boolean {
  return /block/i.test(posix.basename(file));
}

/** The file in the root that a link to a note leads to, else null. Bad links are reported. */
function linkedNote(root: Root, scope: NoteScope, link: string, name: string): string | null {
  const isNote = scope.reads(link, name);
  if (!isNote && !scope.minds(link, name)) return null;
  try {
    const target = resolveLinks(root, link);
    if (target === null) return null;
    if (isInside(target, dirname(join(root.path, link)))) {
      reportUnreadable(root, link, "The symbolic link loops: it leads to a folder that holds it. It was not followed.");
    } else if ([...root.otherProjects].some((other) => isInside(other, target) && !isInside(other, root.path))) {
      return null;
    } else if (!isInside(root.path, target)) {
      if (isNote || isNoteFolder(name)) reportUnreadable(root, link, LEADS_OUTSIDE);
    } else if (isNote && !statSync(target).isDirectory()) {
      const file = fileIn(root, target);
      return scope.isOffLimits(file) ? null : file;
    }
  } catch (error) {
    reportUnreadable(root, link, error);
  }
  return null;
}
