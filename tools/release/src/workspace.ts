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

/** The folder of each package that a release publishes, such as `packages/schema`. */
export function publishedFolders(checkout: string): string[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(checkout, group)).map((name) => `${group}/${name}`))
    .filter((folder) => existsSync(join(checkout, folder, "package.json")));
}

export const PUBLISHED: Manifest[] = publishedFolders(REPOSITORY).map((folder) => manifestIn(join(REPOSITORY, folder)));
