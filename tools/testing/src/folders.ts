import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { inject, onTestFinished } from "vitest";

/** File contents by relative path. */
export type Tree = Record<string, string | Uint8Array>;

/** A real folder holding `tree`, which removes itself after the test. */
export function tempFolder(tree: Tree = {}): string {
  const folder = mkdtempSync(join(inject("scratch"), "t"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeTree(folder, tree);
  return folder;
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, content] of Object.entries(tree)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Every file under `folder`, so that a test can prove what a command left alone. */
export function readTree(folder: string): Record<string, string> {
  return Object.fromEntries(filesUnder(folder).map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

/** Node's own recursive listing follows links in some versions and not in others. This follows none. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? path : [];
  });
}
