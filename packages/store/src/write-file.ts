import {
  closeSync,
  fchmodSync,
  fsync,
  lstatSync,
  mkdirSync,
  openSync,
  rename,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { BlockerError, unlessMissing } from "@blocker/schema";
import { realPath } from "./read-file.ts";
import { replaceFile } from "./replace-file.ts";

// write-file-atomic would do most of this, but it follows links and does not notice a short write on a full disk.

/** A text or bytes, whole or in parts. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/** Replaces a file in one step, so that a reader sees the old text or the new. For files that can be made again. */
export function writeDerived(path: string, content: Content): void {
  const draft = new Draft(path);
  try {
    draft.write(content);
    draft.publish();
  } finally {
    draft.discard();
  }
}

/** The same, but replacing a large file makes the kernel write it out, and other work can go on meanwhile. */
export async function publishDerived(path: string, content: Content): Promise<void> {
  const draft = new Draft(path);
  try {
    draft.write(content);
    await draft.publishInBackground();
  } finally {
    draft.discard();
  }
}

/** Replaces a file in one step, after its new text has reached the disk. */
export async function writeDurably(path: string, content: Content): Promise<void> {
  const draft = new Draft(path);
  try {
    await flush(draft.write(content));
    draft.publish();
  } finally {
    draft.discard();
  }
}

/** Writes a file that is not there, and refuses one that is. */
export async function createDurably(path: string, content: string): Promise<void> {
  requireAbsent(path);
  await writeDurably(path, content);
}

export function requireAbsent(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new BlockerError("failed", `${path} exists already, and was left as it is.`);
}

/** What is known of the file at `path`, if there is one. It refuses a link, which could lead anywhere. */
export function statUnlessLink(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isSymbolicLink()) return stats;
  throw new BlockerError("failed", `${path} is a symbolic link, and nothing is written through one.`);
}

/** Adds to the end of a file of the home, and returns once that has reached the disk. */
export async function appendDurably(path: string, text: string): Promise<void> {
  const descriptor = openSync(homeTarget(path), "a", 0o600);
  try {
    writeFileSync(descriptor, text);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes the renames in a folder durable. Windows cannot open a folder, and journals renames itself. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  // A project may vanish at any moment, and the next read names it.
  const descriptor = unlessMissing(() => openSync(folder, "r"));
  if (descriptor !== null) await flush(descriptor).finally(() => closeSync(descriptor));
}

/** Where to write a file of the home. The owner's own links, into a dotfiles repository say, are followed. */
export function homeTarget(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  return realPath(path);
}

const flush = promisify(fsync);

/** A temporary file beside the one that it will replace. */
class Draft {
  readonly #target: string;
  readonly #path: string;
  #descriptor: number | null = null;
  #published = false;

  constructor(target: string) {
    this.#target = target;
    this.#path = `${target}.${process.pid}.tmp`;
  }

  write(content: Content): number {
    const old = statUnlessLink(this.#target);
    // A crashed process with our ID may have left one, and "wx" never follows a link planted in its place.
    if (lstatSync(this.#path, { throwIfNoEntry: false })) rmSync(this.#path);
    this.#descriptor = openSync(this.#path, "wx");
    if (old) fchmodSync(this.#descriptor, old.mode);
    const parts = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const part of parts) writeFileSync(this.#descriptor, part);
    return this.#descriptor;
  }

  publish(): void {
    replaceFile(this.#path, this.#target);
    this.#published = true;
  }

  async publishInBackground(): Promise<void> {
    if (process.platform === "win32") return this.publish();
    await promisify(rename)(this.#path, this.#target);
    this.#published = true;
  }

  discard(): void {
    if (this.#descriptor === null) return;
    closeSync(this.#descriptor);
    if (!this.#published) rmSync(this.#path, { force: true });
  }
}
