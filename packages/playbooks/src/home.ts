import { join } from "node:path";
import { parseFrontMatter } from "@blocker/markdown";
import { BlockerError, messageOf } from "@blocker/schema";
import { type HomePaths, homeTarget, readOptional, withHomeLock, writeDurably } from "@blocker/store";

const LOCK_TIMEOUT_MS = 15_000;

/** Where the unblocker's own files lie. Each of them is optional. */
export interface MemoryPaths {
  authorities: string;
  destinations: string;
  credentials: string;
  index: string;
  playbooks: string;
  incidents: string;
  tools: string;
  lock: string;
}

export function memoryPaths({ home, supervisor, memory }: HomePaths): MemoryPaths {
  return {
    authorities: join(supervisor, "SUPERVISOR-AUTHORITIES.md"),
    destinations: join(memory, "secret-destination-registry.md"),
    credentials: join(home, "pa", "credentials"),
    index: join(memory, "MEMORY.md"),
    playbooks: join(memory, "playbooks"),
    incidents: join(memory, "incidents"),
    tools: join(memory, "tools"),
    lock: join(supervisor, ".memory.lock"),
  };
}

/** Keeps other writers of these files out, so that what `work` reads stays true until it has written. */
export function withMemory<T>(paths: MemoryPaths, work: () => Promise<T>): Promise<T> {
  return withHomeLock(paths.lock, LOCK_TIMEOUT_MS, work);
}

export function save(path: string, text: string): Promise<void> {
  return writeDurably(homeTarget(path), text);
}

/** Reads a file of the home, which is empty when it is missing, and names the file in any error. */
export function readHomeFile<T>(path: string, interpret: (text: string) => T): T {
  try {
    return interpret(readOptional(path) ?? "");
  } catch (error) {
    const hint = error instanceof BlockerError ? error.hint : null;
    throw new BlockerError("invalid_file", `${path}: ${messageOf(error)}`, hint);
  }
}

export function readSettings<T>(path: string, interpret: (fields: Record<string, unknown>) => T): T {
  return readHomeFile(path, (text) => interpret(parseFrontMatter(text).data));
}
