import { existsSync, lstatSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BLUEPRINT_FILES, type DocumentName, STATUS_FILES } from "@blocker/blueprint";
import { makeRealFolders } from "@blocker/store";
import { asSpelled } from "./files.ts";
import { locate } from "./place.ts";
import { STARTERS } from "./starters.ts";
import type { KeeperOptions, KeeperResult } from "./types.ts";

/** Writes the files that are missing. If a cycle has complained of them, another one now takes that back. */
export async function init(options: KeeperOptions): Promise<KeeperResult> {
  const { project, root } = await locate(options);
  const written: string[] = [];
  for (const [name, usual] of Object.entries(BLUEPRINT_FILES)) {
    const path = join(root, asSpelled(root, usual));
    if (lstatSync(path, { throwIfNoEntry: false })) continue;
    if (options.dryRun || create(path, STARTERS[name as DocumentName])) written.push(usual);
  }
  if (written.length > 0 && !options.dryRun && existsSync(join(root, STATUS_FILES.status))) {
    const result = await (await import("./cycle.ts")).cycle({ ...options, project: root });
    return { ...result, written: [...written, ...result.written] };
  }
  const nothing = {
    status: null,
    evaluation: null,
    evaluations: [],
    cascade: [],
    answer: null,
    reviews: [],
    reported: [],
    notes: [],
    problems: [],
  };
  return { branch: "no-op", ...nothing, project: { name: project.name, path: root }, written };
}

/** False when someone else has just made it. */
function create(path: string, text: string): boolean {
  makeRealFolders([dirname(path)]);
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
