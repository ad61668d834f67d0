import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "../../..");

export interface Manifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  exports?: object;
  dependencies?: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Every package that a release publishes. */
export const PUBLISHED: Manifest[] = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(REPOSITORY, group)).map((name) => join(REPOSITORY, group, name)))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .map(manifestIn);
