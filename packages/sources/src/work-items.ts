import type { Problem } from "@blocker/schema";
import type { PlacedItem } from "@blocker/triage";
import { rootAt } from "./root.ts";
import { tasksIn } from "./trackers/backlog.ts";
import { findBacklog } from "./trackers/backlog-folder.ts";
import { issuesIn } from "./trackers/beads.ts";
import { workOrdersIn } from "./trackers/work-orders.ts";

export interface WorkItems {
  items: PlacedItem[];
  problems: Problem[];
}

const WITH_BRIEF = { withBrief: true };

/** Every work order, Beads item and Backlog.md task under a folder, finished ones too, each with its `brief`. */
export async function readWorkItems(folder: string): Promise<WorkItems> {
  const root = rootAt(folder);
  const items = await workOrdersIn(root, WITH_BRIEF);
  const issues = (await issuesIn(root, WITH_BRIEF)) ?? [];
  const backlog = await findBacklog(root);
  return {
    items: items.concat(issues, backlog ? await tasksIn(root, backlog, WITH_BRIEF) : []),
    problems: root.reading.problems,
  };
}
