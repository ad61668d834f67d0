import { join } from "node:path";
import { compareText } from "@blocker/schema";
import type { ProjectLayout } from "./layout.ts";
import { type Lock, waitForLock } from "./lock.ts";
import { prepareFolder } from "./own-folder.ts";
import { LOCK_FILE } from "./paths.ts";
import { homeTarget } from "./write-file.ts";
import { Writer } from "./writer.ts";

export async function withHomeLock<T>(path: string, timeoutMs: number, work: () => Promise<T>): Promise<T> {
  const lock = await waitForLock(homeTarget(path), timeoutMs);
  return work().finally(lock.release);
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
