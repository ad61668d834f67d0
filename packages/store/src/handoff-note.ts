import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "@blocker/schema";
import { ignoreFile, isAdopted, prepareFolder } from "./own-folder.ts";
import { unblocksFolder } from "./paths.ts";
import { createDurably, writeDurably } from "./write-file.ts";

/** Adds a note to a project's unblocks folder, under a name that no other has, and returns its path. */
export async function writeHandoffNote(project: Project, stem: string, text: string): Promise<string> {
  const folder = unblocksFolder(project.path);
  prepareFolder(folder, project.share);
  let path = join(folder, `${stem}.md`);
  for (let number = 2; existsSync(path); number++) path = join(folder, `${stem}-${number}.md`);
  if (isAdopted(folder)) ignoreFile(path);
  await writeDurably(path, text);
  return path;
}

/** Puts a lost note back under its old name. */
export async function restoreHandoffNote(project: Project, path: string, text: string): Promise<void> {
  prepareFolder(dirname(path), project.share);
  if (isAdopted(dirname(path))) ignoreFile(path);
  await createDurably(path, text);
}
