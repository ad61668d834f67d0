/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { BlockerError } from "@blocker/schema";
import { tryLock as tryKernelLock } from "fs-native-extensions";
import { statUnlessLink } from "./write-file.ts";

const LONGEST_PAUSE_MS = 8;
const COURTESY_MS = 500;
/** Windows keeps readers out of a locked range, so the lock lies past the file's text. */
const LOCKED_BYTE = 1 << 20;

/** Held by the kernel for an open file, so it ends with its process, however that ends. */
export interface Lock {
  descriptor: number;
  release(): void;
}

/** Takes the lock at `path`, or returns null at once when someone holds it. */
export function tryLock(path: string, byte: number = LOCKED_BYTE): Lock | null {
  // Windows has no O_NOFOLLOW.
  if (!constants.O_NOFOLLOW) statUnlessLink(path);
  for (;;) {
    const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW);
    let lock: Lock | null = null;
    try {
      if (!(hasRanges() ? tryKernelLock(descriptor, byte, 1) : tryKernelLock(descriptor, 0, 0))) return null;
      // A lock on a file that was deleted meanwhile keeps nobody out.
      if (fstatSync(descriptor).ino !== statSync(path, { throwIfNoEntry: false })?.ino) continue;
      lock = { descriptor, release: () => closeSync(descriptor) };
      return lock;
    } finally {
      if (!lock) closeSync(descriptor);
    }
  }
}

/** Waits for the lock at `path`. */
export async function waitForLock(path: string, timeoutMs: number): Promise<Lock> {
  const lock = await poll(path, LOCKED_BYTE, timeoutMs);
  if (lock) return lock;
  throw new BlockerError(
    "lock_timeout",
    `Another process has held ${path} for ${timeoutMs / 1000} seconds. Nothing was changed.`,
    "Try again once it has finished. The lock ends with that process, so there is no file to delete.",
  );
}

/**
 * The same, but in turn: whoever is next holds a second lock meanwhile, so a busy process cannot take the first
 * straight back. That second lock is only a courtesy, so that a waiter who is paused holds nobody up for long.
 */
export async function queueForLock(path: string, timeoutMs: number): Promise<Lock> {
  const place = hasRanges() ? await poll(path, LOCKED_BYTE + 1, Math.min(COURTESY_MS, timeoutMs)) : null;
  return waitForLock(path, timeoutMs).finally(place?.release);
}

/** On macOS the library locks only whole files, so there is no second lock to queue at. */
function hasRanges(): boolean {
  return process.platform !== "darwin";
}

/** It polls, since a wait inside the kernel could not be given up. */
async function poll(path: string, byte: number, timeoutMs: number): Promise<Lock | null> {
  // `performance` would tell the time too, but takes a millisecond to load.
  const deadline = process.uptime() + timeoutMs / 1000;
  for (;;) {
    const lock = tryLock(path, byte);
    if (lock || process.uptime() >= deadline) return lock;
    await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * LONGEST_PAUSE_MS));
  }
}
