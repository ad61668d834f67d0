import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { readWorkItems } from "../src/index.ts";

test("gives the items of all three trackers with what is to be done", async () => {
  const { items, problems } = await readWorkItems(
    tempFolder({
      ".dev/ai/workorders/INDEX.yaml":
        "- id: WO-1\n  status: ready\n  acceptance_criteria: [Sorts by name, Is quick]\n",
      ".dev/ai/workorders/WO-1.md": "---\ntarget_files: [src/list.ts]\n---\n# WO-1: Sort the list\n\nUse a collator.\n",
      ".beads/issues.jsonl": '{"id":"bd-1","title":"Export","status":"closed","design":"Stream rows."}\n{',
      "backlog/tasks/task-2 - Print.md":
        "---\nid: task-2\ntitle: Print\nstatus: To Do\n---\nOne page.\n## Notes\nLater.\n",
    }),
  );
  expect(items.map(({ id, title, state }) => [id, title, state])).toEqual([
    ["WO-1", "Sort the list", "open"],
    ["bd-1", "Export", "finished"],
    ["task-2", "Print", "open"],
  ]);
  expect(items[0]?.brief).toMatch(/Use a collator.*src\/list.ts.*# Acceptance criteria\s+Sorts by name\s+Is quick/s);
  expect(items.slice(1).map(({ brief }) => brief)).toEqual(["# Design\n\nStream rows.\n", "One page.\n"]);
  expect(problems).toMatchObject([{ message: expect.stringContaining("Line 2 was skipped") }]);
});
