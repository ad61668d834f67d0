import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isInside } from "@blocker/schema";
import type { BacklogConfig } from "@blocker/triage";
import { readDocument } from "../document.ts";
import { fileIn, isPresent, parseFile, type Root, reportUnlocated, reportUnreadable } from "../root.ts";

const ROOT_CONFIG = "backlog.config.yml";
const FOLDERS = ["backlog", ".backlog"];

export interface BacklogFolder {
  folder: string;
  /** Undefined when there is none or it cannot be read; the defaults then apply. */
  config: BacklogConfig | undefined;
}

/** Where a project keeps its Backlog.md tasks; null when it has none. */
export async function findBacklog(root: Root): Promise<BacklogFolder | null> {
  const configs = FOLDERS.flatMap((folder) => [`${folder}/config.yml`, `${folder}/config.yaml`]);
  const file = [ROOT_CONFIG, ...configs].find((candidate) => isPresent(root, candidate));
  const config = file ? await parseFile(root, file, configIn) : undefined;
  if (file === ROOT_CONFIG && !config) reportUnlocated(root);
  if (file === ROOT_CONFIG && config?.directory) {
    const path = resolve(root.path, config.directory);
    if (isInside(root.path, path) && existsSync(path)) return { folder: fileIn(root, path), config };
    reportUnreadable(root, file, "`backlog_directory` does not name a folder inside the project.");
    reportUnlocated(root);
    return null;
  }
  const folder =
    FOLDERS.find((name) => file?.startsWith(`${name}/`)) ??
    FOLDERS.find((name) => existsSync(join(root.path, name, "tasks")));
  return folder ? { folder, config } : null;
}

async function configIn(path: string): Promise<BacklogConfig> {
  return (await import("../lazy/trackers.ts")).parseBacklogConfig(readDocument(path));
}
