import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { compareText } from "@blocker/schema";
import type { ProjectLayout } from "./layout.ts";
import { type Lock, queueForLock, waitForLock } from "./lock.ts";
import { makeRealFolders, prepareFolder } from "./own-folder.ts";
import { LOCK_FILE, PASSING_LOCK_FILE } from "./paths.ts";
import { homeTarget } from "./write-file.ts";
import { Writer } from "./writer.ts";

export async function withHomeLock<T>(path: string, timeoutMs: number, work: () => Promise<T>): Promise<T> {
  const lock = await queueForLock(homeTarget(path), timeoutMs);
  return work().finally(lock.release);
}

/** Guards a folder `{root}/.dev/ai/{name}` that is not ours alone, so its lock file is there only meanwhile. */
export async function withPassingLock<T>(folder: string, timeoutMs: number, work: () => Promise<T>): Promise<T> {
  makeRealFolders([dirname(dirname(folder)), dirname(folder), folder]);
  const path = join(folder, PASSING_LOCK_FILE);
  const lock = await waitForLock(path, timeoutMs);
  return work().finally(() => {
    try {
      rmSync(path, { force: true });
    } finally {
      lock.release();
    }
  });
}

/** Locks the projects' folders in order of path. One that cannot be written does not hold up the others. */
export async function withWriter<T>(
  layouts: readonly ProjectLayout[],
  timeoutMs: number,
  work: (writer: Writer) => Promise<T>,
): Promise<T> {
  const wanted = layouts.flatMap(({ places, project }) =>
    places.map(({ folder }) => ({ folder, share: project.share })),
  );
  const folders = new Map<string, unknown>();
  const locks: Lock[] = [];
  try {
    for (const { folder, share } of wanted.sort((a, b) => compareText(a.folder, b.folder))) {
      try {
        prepareFolder(folder, share);
        locks.push(await waitForLock(join(folder, LOCK_FILE), timeoutMs));
        folders.set(folder, null);
      } catch (error) {
        folders.set(folder, error);
      }
    }
    return await work(new Writer(folders));
  } finally {
    for (const lock of locks) lock.release();
  }
}
