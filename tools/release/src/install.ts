import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.ts";
import type { Manifest } from "./workspace.ts";

/** Installs tarballs or URLs with npm, as a user would, into a new project at `folder`. */
export async function install(folder: string, sources: readonly string[]): Promise<string> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...sources], folder);
  return folder;
}

/** Where `pnpm pack` puts a package. */
export function tarballOf(folder: string, { name, version }: Pick<Manifest, "name" | "version">): string {
  return join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
}
