import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { appendToSection } from "@blocker/markdown";
import { readOptional } from "@blocker/store";
import { type MemoryPaths, save } from "../home.ts";
import { memoryLine } from "./line.ts";

/** A path in `folder` that no file has and that is not `reserved`. The caller holds the lock. */
export function freePath(folder: string, slug: string, reserved: readonly string[] = []): string {
  for (let number = 1; ; number++) {
    const file = number === 1 ? `${slug}.md` : `${slug}-${number}.md`;
    if (!reserved.includes(file) && !existsSync(join(folder, file))) return join(folder, file);
  }
}

/** Lists a file in MEMORY.md, or replaces the line that we wrote for it. The caller holds the lock. */
export async function index(paths: MemoryPaths, heading: string, path: string, description: string): Promise<void> {
  const target = relative(dirname(paths.index), path);
  const start = `- [${target}](<${path}>): `;
  const line = start + memoryLine(description);
  const text = readOptional(paths.index) ?? "# Memory\n\nWhat the unblocker has learned.\n";
  const old = text.split(/\r?\n/).find((one) => one.startsWith(start));
  await save(paths.index, old ? text.replace(old, () => line) : appendToSection(text, heading, [line]));
}
