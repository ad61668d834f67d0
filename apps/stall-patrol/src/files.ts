import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BlockerError, unlessMissing } from "@blocker/schema";
import { type HomePaths, homeTarget, withHomeLock, writeDurably } from "@blocker/store";

/** A cycle that carries out repairs may take a while. */
const LOCK_TIMEOUT_MS = 60_000;

/** One cycle or lesson at a time in a home, so that nothing is announced or repaired twice. */
export function withPatrolLock<T>(paths: HomePaths, work: () => Promise<T>): Promise<T> {
  return withHomeLock(join(paths.patrol, ".lock"), LOCK_TIMEOUT_MS, work);
}

/** A map that is kept as a list of pairs; empty while there is no such file. */
export function readMap<T>(path: string, fits: (value: unknown) => value is T): Map<string, T> {
  const text = unlessMissing(() => readFileSync(path, "utf8"));
  try {
    const map = new Map<string, unknown>(JSON.parse(text ?? "[]"));
    if ([...map.values()].every(fits)) return map as Map<string, T>;
  } catch {
    // What is no list of pairs is as damaged as one with wrong values.
  }
  throw new BlockerError("invalid_file", "It is damaged.", "Delete it to start afresh.");
}

export function saveJson(path: string, value: unknown): Promise<void> {
  return writeDurably(homeTarget(path), `${JSON.stringify(value)}\n`);
}
