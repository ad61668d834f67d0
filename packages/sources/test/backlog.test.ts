import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { readSources } from "../src/index.ts";
import { filesOf, idsOf, NOTE, problemsOf, proofsOf } from "./helpers.ts";

const task = (id: string, status: string, more = "") =>
  `---\nid: ${id}\ntitle: Job ${id}\nstatus: ${status}\n${more}\n---\n`;

test("the last status and the completed folder mean finished, whatever the labels say", async () => {
  const reading = await readSources(
    tempFolder({
      "backlog/config.yml": "statuses: [Open, Shipped, Blocked]",
      "backlog/tasks/task-1 - A.md": task("task-1", "blocked"),
      "backlog/tasks/task-2 - B.md": task("task-2", "SHIPPED", "labels: [blocked]"),
      "backlog/tasks/task-3 - C.md": task("task-3", "Done", "labels: [blocked]"),
      "backlog/tasks/task-4 - D.md": task("task-4", "Open", "dependencies: [task-1]") + NOTE,
      "backlog/completed/task-5 - E.md": task("task-5", "Blocked"),
      "backlog/drafts/draft-1 - F.md": task("draft-1", "Blocked") + NOTE,
      "backlog/archive/tasks/task-6 - G.md": task("task-6", "Blocked"),
      "backlog/tasks/readme.md": "# Tasks\n",
    }),
  );
  expect([idsOf(reading), reading.problems]).toEqual([["task-1", "task-3"], []]);
  expect(proofsOf(reading)).toEqual([
    "Backlog.md task task-2 is SHIPPED",
    "Backlog.md task task-4 is Open",
    "Backlog.md task task-5 is completed",
  ]);
});

test("dependencies match across case, zeros, bare numbers and an old prefix", async () => {
  const { findings } = await readSources(
    tempFolder({
      "backlog/config.yml": "task_prefix: back",
      "backlog/tasks/back-1.md": task("back-001", "Blocked", "dependencies: [Back-02, 12.10, task-4]"),
      "backlog/tasks/back-2.md": task("BACK-2", "To Do"),
      "backlog/tasks/back-4.md": task("BACK-4", "To Do"),
      "backlog/tasks/back-12.1.md": task("BACK-12.1", "Done"),
      "backlog/tasks/back-12.10.md": task("BACK-12.10", "To Do"),
    }),
  );
  expect(findings).toMatchObject([{ id: "back-001", key: "BACK-1", waitsOn: ["BACK-2", "BACK-12.10", "BACK-4"] }]);
});

test.each([
  [{}, "backlog"],
  [{ ".backlog/config.yaml": "" }, ".backlog"],
  [{ ".backlog/config.yml": "", "backlog/config.yaml": "" }, "backlog"],
  [{ "backlog.config.yml": "backlog_directory: ./work/", "backlog/config.yml": "" }, "work"],
])("with %j the folder is %s", async (configs, folder) => {
  const tasks = ["backlog", ".backlog", "work"].map((name) => [`${name}/tasks/task-1.md`, task("task-1", "Blocked")]);
  const { findings } = await readSources(tempFolder({ ...configs, ...Object.fromEntries(tasks) }));
  expect(findings.filter(({ kind }) => kind === "backlog-md")).toMatchObject([{ file: `${folder}/tasks/task-1.md` }]);
});

test("a folder outside the project is refused", async () => {
  const root = tempFolder({ "backlog.config.yml": "backlog_directory: .." });
  expect(problemsOf(root, await readSources(root))).toEqual([expect.stringContaining("inside the project")]);
});

test("a backlog folder of plain notes is read as notes", async () => {
  expect(filesOf(await readSources(tempFolder({ "backlog/BLOCKERS.md": NOTE })))).toEqual(["backlog/BLOCKERS.md"]);
});

test("broken tasks are named and hide nothing else", async () => {
  const reading = await readSources(
    tempFolder({
      "backlog/tasks/task-1.md": "",
      "backlog/tasks/task-2.md": task("task-2", "[Blocked"),
      "backlog/tasks/task-3.md": task("task-3", "Blocked"),
    }),
  );
  expect([idsOf(reading), reading.unreadable]).toEqual([
    ["task-3"],
    ["backlog/tasks/task-1.md", "backlog/tasks/task-2.md"],
  ]);
});

test("a twin ID is reported with both paths and does not settle the blocked task", async () => {
  const root = tempFolder({
    "backlog/tasks/task-1 - A.md": task("task-1", "Done"),
    "backlog/tasks/task-1 - B.md": task("TASK-01", "Blocked"),
  });
  const reading = await readSources(root);
  expect([idsOf(reading), reading.settled]).toEqual([["TASK-01"], []]);
  expect(problemsOf(root, reading)).toEqual([expect.stringMatching(/B\.md: .*A\.md/)]);
});
