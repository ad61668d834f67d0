import { basename, dirname } from "node:path";
import which from "which";

/** Where a program is, given by its path or by its name on the `PATH` of `env`. Null when it cannot be run. */
export function findProgram(name: string, env: Record<string, string | undefined>): string | null {
  const options = { path: env.PATH, nothrow: true } as const;
  if (!searchesCurrentFolder(name)) return which.sync(name, options);
  return which.sync(name, { ...options, all: true })?.find((path) => dirname(path) !== process.cwd()) ?? null;
}

/** Windows looks for a bare name in the current folder first, where a project may have put a program of its own. */
export function searchesCurrentFolder(name: string): boolean {
  return process.platform === "win32" && basename(name) === name;
}
