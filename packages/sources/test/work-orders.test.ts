import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { readSources } from "../src/index.ts";
import { proofsOf } from "./helpers.ts";

const read = (files: Record<string, string>) =>
  readSources(
    tempFolder(Object.fromEntries(Object.entries(files).map(([name, text]) => [`.dev/ai/workorders/${name}`, text]))),
  );

const TABLES = `# Index

## High Priority
| WO ID | Title | Status | Blocked By |
|---|---|---|---|
| WO-007 | Ship invoices | BLOCKED | - |
| WO-008 | Email invoices | NOT_STARTED | WO-7 |

## Blocked Work Orders
| WO ID | Title | Blocked On | Reason |
|---|---|---|---|
| WO-007 | Ship invoices | ledger export | Finance has not approved the layout |
`;

test("an order in several files is one finding, with what each of them knows", async () => {
  const reading = await read({
    "WO-INDEX.md": TABLES,
    "INDEX.yaml": "work_orders:\n  - {id: wo-7, status: blocked}\n",
    "WO-007-invoices.md": "# WO-007: Ship PDF invoices\n\n**Status:** ready\n",
    "README.md": "Status: blocked means that it waits.\n",
  });
  expect(reading.findings).toMatchObject([
    {
      kind: "work-order",
      file: ".dev/ai/workorders/INDEX.yaml",
      id: "wo-7",
      key: "WO-7",
      title: "Ship PDF invoices",
      action: "Finance has not approved the layout",
      category: "Approval needed",
      priority: 2,
      hints: ["ledger export"],
      unblocks: ["WO-008: Email invoices"],
    },
  ]);
  expect(proofsOf(reading)).toEqual(["Work order WO-008 is NOT_STARTED"]);
});

test("a file that says it is finished outweighs a forgotten row", async () => {
  const reading = await read({ "WO-INDEX.md": TABLES, "WO-007.md": "---\nstatus: completed\n---\n" });
  expect([reading.findings, proofsOf(reading)[0]]).toEqual([[], "Work order WO-007 is completed"]);
});

test("colour codes and full-width letters hide no order", async () => {
  const reading = await read({ "WO-1.md": "\x1b[31mStatus: blocked\x1b[0m", "WO-2.md": "Status: ＢＬＯＣＫＥＤ" });
  expect(reading.findings.map(({ id }) => id)).toEqual(["WO-1", "WO-2"]);
});

test("while one file is unreadable, only finished orders are settled", async () => {
  const reading = await read({ "INDEX.yaml": "- id: [", "WO-1.md": "Status: ready", "WO-2.md": "Status: done" });
  expect([reading.unreadable, proofsOf(reading)]).toEqual([
    [".dev/ai/workorders/INDEX.yaml"],
    ["Work order WO-2 is done"],
  ]);
});

test("a table whose header has gained a column is named, and not taken for no orders", async () => {
  const table = "# Orders\n\n| WO ID | Status | Owner |\n| --- | --- |\n| WO-1 | BLOCKED | Ada |\n";
  const { problems, unreadable } = await readSources(tempFolder({ ".dev/ai/workorders/WO-INDEX.md": table }));
  expect(problems).toMatchObject([{ message: "Line 3: the table has 3 headings, but 2 cells of dashes below them." }]);
  expect(unreadable).toEqual([".dev/ai/workorders/WO-INDEX.md"]);
});
