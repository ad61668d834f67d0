import which from "which";

/** Where a program is, given by its path or by its name on the `PATH` of `env`. Null when it cannot be run. */
export function findProgram(name: string, env: Record<string, string | undefined>): string | null {
  return which.sync(name, { path: env.PATH, nothrow: true });
}
