import { realpathSync } from "node:fs";
import type { Problem } from "@blocker/schema";
import type { PlacedItem } from "@blocker/triage";
import { NO_MEMO } from "./memo.ts";
import { parseFile, type Root, reportUnreadable } from "./root.ts";
import { tasksIn } from "./trackers/backlog.ts";
import { findBacklog } from "./trackers/backlog-folder.ts";
import { readBeads } from "./trackers/beads.ts";
import { workOrdersIn } from "./trackers/work-orders.ts";

export interface WorkItems {
  items: PlacedItem[];
  problems: Problem[];
}

const WITH_BRIEF = { withBrief: true };

/** Every work order, Beads item and Backlog.md task under a folder, finished ones too, each with its `brief`. */
export async function readWorkItems(folder: string): Promise<WorkItems> {
  const root: Root = {
    path: realpathSync.native(folder),
    memo: NO_MEMO,
    otherProjects: new Set(),
    isExcluded: () => false,
    reading: { findings: [], settled: [], problems: [], unreadable: [] },
  };
  const items = await workOrdersIn(root, WITH_BRIEF);
  await readBeads(root, async (_, file) => {
    const { readIssues } = await import("./lazy/beads-export.ts");
    const { issues = [], faults = [] } =
      (await parseFile(root, file, async (path) => readIssues(path, WITH_BRIEF))) ?? {};
    for (const issue of issues) items.push({ ...issue, file });
    for (const fault of faults) reportUnreadable(root, file, fault);
  });
  const backlog = await findBacklog(root);
  return {
    items: items.concat(backlog ? await tasksIn(root, backlog, WITH_BRIEF) : []),
    problems: root.reading.problems,
  };
}
