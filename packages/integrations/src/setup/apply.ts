import { mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { BlockerError } from "@blocker/schema";
import { type HomePaths, readOptional, writeDurably } from "@blocker/store";
import type { PlannedFile } from "./plan.ts";
import { keepReceipt } from "./receipt.ts";

export async function applySetup(paths: HomePaths, root: string, files: readonly PlannedFile[]): Promise<void> {
  for (const { file, after, receipt } of files) {
    const { path } = file;
    // Neither an editor nor an agent takes our lock.
    if (readOptional(path) !== file.text) {
      throw new BlockerError("failed", `${path} was edited just now, and was left as it is.`, "Run the command again.");
    }
    const folder = dirname(path);
    if (after === null) {
      rmSync(path);
      if (folder !== root && readdirSync(folder).length === 0) rmdirSync(folder);
    } else {
      mkdirSync(folder, { recursive: true });
      await writeDurably(path, after);
    }
    if (receipt !== undefined) keepReceipt(paths, path, receipt);
  }
}
