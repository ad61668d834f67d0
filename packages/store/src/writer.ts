import { lstatSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { type Blocker, type BlockerEdit, BlockerError, messageOf } from "@blocker/schema";
import { removeLeftovers } from "./leftovers.ts";
import { ignoreFile, isAdopted } from "./own-folder.ts";
import { rootOf, unblocksFolder } from "./paths.ts";
import { decode, readBytes } from "./read-file.ts";
import type { StoredBlocker } from "./stored-blocker.ts";
import {
  type Content,
  createDurably,
  flushFolder,
  homeTarget,
  publishDerived,
  requireAbsent,
  writeDurably,
} from "./write-file.ts";

/** A new file at `create.path`, or an edit that holds only if the file is still as `blocker` was read. */
export type Change = { create: Blocker; log: string[] } | { blocker: StoredBlocker; edit: BlockerEdit };

export interface FailedChange {
  path: string;
  error: BlockerError;
}

/** The disk syncs this many files in about the time of one. */
const FILES_AT_ONCE = 64;

/** Writes into the blockers folders whose locks are held. */
export class Writer {
  /** Each folder, with the reason why it could not be locked, or null. */
  readonly #folders: ReadonlyMap<string, unknown>;
  readonly #adopted = new Map<string, boolean>();

  constructor(folders: ReadonlyMap<string, unknown>) {
    this.#folders = folders;
  }

  canWrite(folder: string): boolean {
    return this.#folders.get(folder) === null;
  }

  /** Throws the reason why `folder` cannot be written, if there is one. */
  requireWritable(folder: string): void {
    const refusal = this.#folders.get(folder);
    if (refusal === undefined) throw new BlockerError("failed", `${folder} belongs to no project that can be reached.`);
    if (refusal !== null) throw refusal;
  }

  /** Makes each change that can be made, durably, and returns the others. */
  async apply(changes: readonly Change[], now: Date, onProgress?: (done: number) => void): Promise<FailedChange[]> {
    if (changes.length === 0) return [];
    const format = await import("./format/index.ts");
    const failures: FailedChange[] = [];
    const touched = new Set<string>();
    for (let start = 0; start < changes.length; start += FILES_AT_ONCE) {
      const batch = changes.slice(start, start + FILES_AT_ONCE).map(async (change) => {
        const path = "create" in change ? change.create.path : change.blocker.path;
        try {
          this.requireWritable(dirname(path));
          const text = textAfter(change, now, format);
          if ("create" in change) this.#keepOutOfGit(path);
          await writeDurably(path, text);
          touched.add(dirname(path));
        } catch (cause) {
          failures.push({ path, error: failureAt(path, cause) });
        }
      });
      await Promise.all(batch);
      onProgress?.(start + batch.length);
    }
    await Promise.all([...touched].map(flushFolder));
    return failures;
  }

  /** Puts a lost blocker file back. */
  async restore(path: string, text: string): Promise<void> {
    this.requireWritable(dirname(path));
    this.#keepOutOfGit(path);
    await createDurably(path, text);
  }

  /** Moves a blocker file out of the catalog and into a folder of the home, and returns its path there. */
  async setAside(path: string, folder: string): Promise<string> {
    this.requireWritable(dirname(path));
    const target = homeTarget(join(folder, basename(path)));
    await writeDurably(target, decode(readBytes(path)));
    rmSync(path);
    return target;
  }

  /** Writes an index or a history in a blockers folder. */
  async publishDerived(path: string, content: Content): Promise<void> {
    this.requireWritable(dirname(path));
    await publishDerived(path, content);
  }

  /** Removes the temporary files of writers that were killed, here and among the handoff notes. */
  removeLeftovers(folder: string): void {
    this.requireWritable(folder);
    removeLeftovers(folder);
    const notes = unblocksFolder(rootOf(folder));
    if (lstatSync(notes, { throwIfNoEntry: false })?.isDirectory()) removeLeftovers(notes);
  }

  #keepOutOfGit(path: string): void {
    const folder = dirname(path);
    if (!this.#adopted.has(folder)) this.#adopted.set(folder, isAdopted(folder));
    if (this.#adopted.get(folder)) ignoreFile(path);
  }
}

/** The cause, naming the file unless it names that or its folder already. */
function failureAt(path: string, cause: unknown): BlockerError {
  if (cause instanceof BlockerError && cause.message.includes(rootOf(dirname(path)))) return cause;
  const { code = "failed", hint = null } = cause instanceof BlockerError ? cause : {};
  return new BlockerError(code, `${path} was not written: ${messageOf(cause)}`, hint);
}

function textAfter(change: Change, now: Date, format: typeof import("./format/index.ts")): string {
  if ("create" in change) {
    requireAbsent(change.create.path);
    return format.formatBlockerFile(change.create, change.log, now);
  }
  const { path, checksum } = change.blocker;
  const bytes = readBytes(path);
  // An editor takes no lock.
  if (crc32(bytes) !== checksum) {
    throw new BlockerError("failed", `${path} was edited just now, and was left as it is.`, "Run the command again.");
  }
  return format.editBlockerFile(decode(bytes), change.edit, now);
}
