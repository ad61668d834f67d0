/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { BlockerError } from "@blocker/schema";
import { tryLock as tryKernelLock } from "fs-native-extensions";

const LONGEST_PAUSE_MS = 12;
/** Windows keeps readers out of a locked range, so the lock lies past the file's text. */
const LOCKED_BYTE = 1 << 20;

/** Held by the kernel for an open file, so it ends with its process, however that ends. */
export interface Lock {
  descriptor: number;
  release(): void;
}

/** Takes the lock at `path`, or returns null at once when someone holds it. */
export function tryLock(path: string): Lock | null {
  for (;;) {
    const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW);
    let lock: Lock | null = null;
    try {
      if (!tryKernelLock(descriptor, LOCKED_BYTE, 1)) return null;
      // A lock on a file that was deleted meanwhile keeps nobody out.
      if (fstatSync(descriptor).ino !== statSync(path, { throwIfNoEntry: false })?.ino) continue;
      lock = { descriptor, release: () => closeSync(descriptor) };
      return lock;
    } finally {
      if (!lock) closeSync(descriptor);
    }
  }
}

/** Waits for the lock at `path`. It polls, since a wait inside the kernel could not be given up. */
export async function waitForLock(path: string, timeoutMs: number): Promise<Lock> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const lock = tryLock(path);
    if (lock) return lock;
    if (performance.now() >= deadline) {
      throw new BlockerError(
        "lock_timeout",
        `Another process has held ${path} for ${timeoutMs / 1000} seconds. Nothing was changed.`,
        "Try again once it has finished. The lock ends with that process, so there is no file to delete.",
      );
    }
    await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * LONGEST_PAUSE_MS));
  }
}
