import { join } from "node:path";
import type { Problem } from "@blocker/schema";
import type { PlacedItem } from "@blocker/triage";
import { matcherOf } from "../globs.ts";
import type { ReadSourcesOptions } from "../read-sources.ts";
import { rootAt } from "../root.ts";
import { tasksIn } from "../trackers/backlog.ts";
import { findBacklog } from "../trackers/backlog-folder.ts";
import { issuesIn } from "../trackers/beads.ts";

/** One tracker of a project. Each item has its `progress`. */
export interface Tracker {
  kind: "beads" | "backlog-md";
  path: string;
  items: PlacedItem[];
  problems: Problem[];
}

const WITH_PROGRESS = { withProgress: true };

/** The Beads export and the Backlog.md tasks under a folder, where it has them. */
export async function readTrackers(
  folder: string,
  options: Pick<ReadSourcesOptions, "exclude" | "skip" | "memo"> = {},
): Promise<Tracker[]> {
  const { exclude = [], skip = [], memo } = options;
  const root = rootAt(folder, {
    memo,
    isExcluded: matcherOf(exclude),
    otherProjects: new Set(skip.filter((other) => other !== folder)),
  });
  const trackers: Tracker[] = [];
  const add = (kind: Tracker["kind"], place: string, items: PlacedItem[] | null): void => {
    const problems = root.reading.problems.splice(0);
    if (items || problems.length > 0)
      trackers.push({ kind, path: join(root.path, place), items: items ?? [], problems });
  };
  add("beads", ".beads", await issuesIn(root, WITH_PROGRESS));
  const backlog = await findBacklog(root);
  add("backlog-md", backlog?.folder ?? ".", backlog && (await tasksIn(root, backlog, WITH_PROGRESS)));
  return trackers;
}
