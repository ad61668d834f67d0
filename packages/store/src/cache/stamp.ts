import type { Stats } from "node:fs";

/** What tells us that a file has not changed, without reading it. */
export type Stamp = [inode: number, size: number, modified: number, changed: number];

const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2000;

/**
 * The stamp to keep for a file that is about to be read. It is null while the file system's clock may still
 * be on the tick of the last change, because a further change on that tick would leave the same stamp.
 */
export function stampOf(stats: Stats): Stamp | null {
  const tick = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  if (Math.abs(Date.now() - stats.ctimeMs) < tick) return null;
  return [stats.ino, stats.size, Math.trunc(stats.mtimeMs), Math.trunc(stats.ctimeMs)];
}

/** `at` is where the stamp starts in a longer list. */
export function isUnchanged(stamp: ArrayLike<number> | null, stats: Stats, at = 0): boolean {
  return (
    stamp !== null &&
    stamp[at + 3] === Math.trunc(stats.ctimeMs) &&
    stamp[at + 2] === Math.trunc(stats.mtimeMs) &&
    stamp[at + 1] === stats.size &&
    stamp[at] === stats.ino
  );
}
