import { lstatSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { unlessMissing } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";

const TEMPORARY_FILE = /\.(\d+)\.tmp$/;

/** Removes the temporary files of writers that were killed. `isInUse` is asked of the process that each one names. */
export function removeLeftovers(folder: string, isInUse: (pid: number) => boolean = () => false): void {
  for (const name of unlessMissing(() => readdirSync(folder)) ?? []) {
    const pid = name.endsWith(".tmp") && TEMPORARY_FILE.exec(name)?.[1];
    if (!pid || isInUse(Number(pid))) continue;
    const path = join(folder, name);
    if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) rmSync(path, { force: true });
  }
}

/** Not every writer of the home takes its lock, so the files of a living process stay. */
export function removeHomeLeftovers({ supervisor, masterIndex, reports, cache, patrol }: HomePaths): void {
  for (const folder of [supervisor, dirname(masterIndex), reports, cache, patrol]) removeLeftovers(folder, isAlive);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
