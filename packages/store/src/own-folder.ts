import { appendFileSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BlockerError } from "@blocker/schema";
import { HISTORY_FILE, INDEX_FILE, LOCK_FILE } from "./paths.ts";
import { readBytes, readOptional } from "./read-file.ts";
import { writeDerived } from "./write-file.ts";

const IGNORE_FILE = ".gitignore";
const DERIVED = [INDEX_FILE, LOCK_FILE, HISTORY_FILE, "*.tmp"].join("\n");
const TO_SHARE = "To commit them, run: blocker projects add --share <project>";

const PRIVATE = `# These files hold local paths and the owner's answers. ${TO_SHARE}\n*\n`;
/** For a folder whose owner kept files in it before we came: git goes on seeing theirs. */
const ADOPTED = `# Blocker lists the files that it adds here. ${TO_SHARE}\n${IGNORE_FILE}\n${DERIVED}\n`;
const SHARED = `# Blocker's lock and derived files. The rest is meant to be committed.\n${DERIVED}\n`;

const OUR_NAME = /^\d{4}(?:-\d\d){5}Z-[a-z\d-]+\.md$/;
/** What only a discovered blocker, a reported one and a handoff note say. */
const OUR_MARK = /^source_key: | reported it\.\r?$|" in .{1,300} is closed; its ID is /m;

/** Makes one of our folders, `{root}/.dev/ai/{name}`, ready to be written without showing in `git status`. */
export function prepareFolder(folder: string, share: boolean): void {
  makeRealFolders([dirname(dirname(folder)), dirname(folder), folder]);
  const path = join(folder, IGNORE_FILE);
  if (share && keepsOursOut(readOptional(path))) writeDerived(path, SHARED);
  if (existsSync(path)) return;
  writeDerived(path, share ? SHARED : ignoreTextFor(folder));
}

/** Ours may be there already, when someone has deleted the ignore file. */
function ignoreTextFor(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => name.endsWith(".md") && name !== INDEX_FILE,
  );
  const ours = files.filter((file) => file.isFile() && OUR_NAME.test(file.name) && isOurs(join(folder, file.name)));
  return ours.length === files.length ? PRIVATE : ADOPTED + ours.map(({ name }) => `${name}\n`).join("");
}

function isOurs(path: string): boolean {
  try {
    return OUR_MARK.test(readBytes(path).toString());
  } catch {
    // We write nothing that we cannot read, and reading the catalog names this file.
    return false;
  }
}

/** Makes each folder in turn, and refuses one that is a link, which could lead out of the project. */
export function makeRealFolders(folders: readonly string[]): void {
  for (const folder of folders) {
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) makeFolder(folder);
    else if (!stats.isDirectory()) {
      const kind = stats.isSymbolicLink() ? "a symbolic link" : "a file";
      throw new BlockerError("failed", `${folder} is ${kind}, so nothing is written there.`, "Make it a folder.");
    }
  }
}

/** Whether git sees what is added to the folder unless `ignoreFile` lists it. */
export function isAdopted(folder: string): boolean {
  const path = join(folder, IGNORE_FILE);
  return lstatSync(path).isFile() && readFileSync(path, "utf8").startsWith(ADOPTED);
}

/** It starts its own line, since a full disk or an editor may have left the last one unfinished. */
export function ignoreFile(path: string): void {
  appendFileSync(join(dirname(path), IGNORE_FILE), `\n${basename(path)}\n`);
}

function keepsOursOut(ignoreText: string | null): boolean {
  return ignoreText !== null && (ignoreText === PRIVATE || ignoreText.startsWith(ADOPTED));
}

/** One level only, so that a project that has just vanished is not made again. */
function makeFolder(path: string): void {
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
}
