import { basename, join, posix } from "node:path";
import type { BacklogConfig, ItemOptions, PlacedItem, TrackerItem } from "@blocker/triage";
import { readDocument } from "../document.ts";
import { listFiles, parseFile, type Root } from "../root.ts";
import { type BacklogFolder, findBacklog } from "./backlog-folder.ts";
import { addItems, placed } from "./items.ts";

/** Reads a Backlog.md project's tasks, and gives the folders that hold tasks rather than notes. */
export async function readBacklog(root: Root): Promise<string[]> {
  const backlog = await findBacklog(root);
  if (!backlog) return [];
  await addItems(root, "backlog-md", await tasksIn(root, backlog));
  return ["tasks", "completed", "drafts"].map((name) => posix.join(backlog.folder, name));
}

export async function tasksIn(root: Root, backlog: BacklogFolder, options?: ItemOptions): Promise<PlacedItem[]> {
  const current = posix.join(backlog.folder, "tasks");
  const completed = posix.join(backlog.folder, "completed");
  const tasks: PlacedItem[] = [];
  for (const folder of [current, completed]) {
    for (const file of listFiles(root, folder, /\.md$/i)) {
      const task = await parseFile(root, file, (path) => taskIn(path, options));
      const status = folder === completed ? { status: "completed", state: "finished" as const } : {};
      if (task) tasks.push(withConfig(Object.assign(placed(task, file), status), backlog.config));
    }
  }
  const byKey = withoutDuplicates(root, tasks);
  const prefix = prefixOf(backlog.config);
  for (const task of byKey.values()) {
    // A dependency may be a bare number, or keep the prefix that the project had before.
    task.dependencies = task.dependencies.map((key) => {
      const renamed = `${prefix}-${key.replace(/^[A-Z]+-/, "")}`;
      return !byKey.has(key) && (byKey.has(renamed) || /^\d/.test(key)) ? renamed : key;
    });
  }
  return [...byKey.values()];
}

async function taskIn(path: string, options?: ItemOptions): Promise<TrackerItem | null> {
  return (await import("../lazy/trackers.ts")).parseBacklogTask(basename(path), readDocument(path), options);
}

function prefixOf(config: BacklogConfig | undefined): string {
  return (config?.taskPrefix ?? "task").toUpperCase();
}

function withConfig(task: PlacedItem, config: BacklogConfig | undefined): PlacedItem {
  const isFinished = task.status.toLowerCase() === (config?.finishedStatus ?? "Done").toLowerCase();
  const key = /^\d/.test(task.key) ? `${prefixOf(config)}-${task.key}` : task.key;
  return { ...task, key, state: isFinished ? "finished" : task.state };
}

/** Of tasks with one ID, the least finished stands for all, so that a twin never settles a blocked task. */
function withoutDuplicates(root: Root, tasks: PlacedItem[]): Map<string, PlacedItem> {
  const byKey = new Map<string, PlacedItem>();
  for (const task of tasks) {
    const twin = byKey.get(task.key);
    if (twin && (twin.state === "blocked" || task.state === "blocked")) {
      const message = `${task.id} is also the ID of ${twin.file}. Give one of the two tasks another ID.`;
      root.reading.problems.push({ path: join(root.path, task.file), message });
    }
    if (!twin || twin.state === "finished" || (twin.state === "open" && task.state === "blocked"))
      byKey.set(task.key, task);
  }
  return byKey;
}
