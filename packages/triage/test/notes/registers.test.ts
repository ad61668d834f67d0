import { describe, expect, test } from "vitest";
import { NOTES, titles } from "./read.ts";

type Case = [shape: string, text: string, open: string[]];

describe("in a blockers file", () => {
  test.each<Case>([
    ["a list under a status heading", "## Status: two left\n### Remaining blockers\n- Dry well", ["Dry well"]],
    ["entries under a summary", "## Summary\nOne left.\n### B-1 Dry well\nNo water can be drawn.", ["Dry well"]],
    [
      "a subject that ends like a guide",
      "## Open\n### Seed label templates\n- **Problem**: the printer is not installed",
      ["Seed label templates"],
    ],
    [
      "items with IDs under a heading that asks for something",
      "## Action needed before the fair\n- **B-1** Dry well\n- **B-2** Torn sail",
      ["Dry well", "Torn sail"],
    ],
    [
      "a register after a paragraph",
      "## C. Blocks the fair\nThe stall can be built.\n\n| # | Blocker |\n|-|-|\n| C1 | Dry well |",
      ["Dry well"],
    ],
    [
      "a trouble that starts like a denial",
      "## D-1. Nothing here was tried on the real scales\nThey are locked away.",
      ["Nothing here was tried on the real scales"],
    ],
    [
      "a denial of the rest after a blocker",
      "Shearing is blocked because the clippers are missing.\n\nNo blocker for the lambing.",
      ["Shearing is blocked because the clippers are missing"],
    ],
    ["a caption in the singular", "Current paperwork blocker:\n- the permit is missing", ["the permit is missing"]],
    [
      "a status that is not yet an end",
      "## 1. Dry well\nStatus: open\n## 2. Ram\nStatus: offer drafted",
      ["Dry well", "Ram"],
    ],
    [
      "a writer's name as the title",
      "BLOCKER — @night-shift\nProblem: the barn key is lost",
      ["@night-shift — the barn key is lost"],
    ],
    [
      "a blocker nested under its goal",
      "- Goal: a second trough\n  - Need: water all year\n    - Blocker: the pipe freezes",
      ["Goal: a second trough — the pipe freezes"],
    ],
    [
      "a row that gives the work before the condition",
      "| ID | Scope stopped | Condition |\n|-|-|-|\n| B-1 | Spring sowing | The seed has not come |",
      ["Spring sowing — The seed has not come"],
    ],
    ["a reporter's column", "| ID | By | Issue |\n|-|-|-|\n| B-1 | Night shift | Dry well |", ["Dry well"]],
    ["a list in Indonesian", "## Kendala terbuka\n- Sumur kering", ["Sumur kering"]],
    ["a status in Arabic", "## B-1 البئر جافة\nالحالة: مفتوح\n## B-2 الشراع\nالحالة: ✅ تم", ["البئر جافة"]],
  ])("%s is read", (_, text, open) => {
    expect(titles("BLOCKERS.md", `# Blockers\n${text}`)).toEqual(open);
  });

  test.each([
    "There are no known P0/P1 blockers.",
    "- Feed: none; the barn is full",
    "## B-1 Dim loft\nStatus: open, known, not blocking.",
    "## B-1 Dim loft\nStatus: open. Does not block anything.",
    "## 1. FIXED THIS WEEK — the pump ran dry",
    "Schema:\n- Trouble: what is in the way\n- Status: open | resolved",
    "Give these details for each:\n- Date\n- Field",
    "| Part | What goes in it |\n|-|-|\n| Blockers | Whatever stops the mill |",
    "## Blocker severity\n- High: the mill stands still",
    "| Task | Blocked by |\n|-|-|\n| (example) Sowing | The seed has not come |",
    "## Explicitly out of scope\n- No orchard yet",
    "## Ideas, not confirmed blockers\n- [ ] A second gate",
    "## Already recorded\n- The lease",
    "## Scope decisions\n- No pigs",
    "## 解除済み\n- 井戸が枯れた",
  ])("%j gives nothing", (text) => {
    expect(titles("BLOCKERS.md", `# Blockers\n${text}`)).toEqual([]);
  });

  test("an open entry among risks counts if it is numbered as a blocker", () => {
    const rows = "| B-1 | Open | Which ram to buy |\n| R-1 | Open | Late frost |";
    expect(titles("BLOCKERS.md", `# Blockers & Risks\n| ID | Status | Issue |\n|-|-|-|\n${rows}`)).toEqual([
      "Which ram to buy",
    ]);
  });

  test("a status may say what it does not block", () => {
    expect(titles("BLOCKERS.md", "## B-1 Dry well\nStatus: open, not blocking the fair")).toEqual(["Dry well"]);
  });

  test("a report that every blocker is cleared has none", () => {
    expect(
      titles(
        "BLOCKERS.md",
        "# Report\nThe 2 blockers below are fully resolved.\n## Blocker 1: Dry well\nIt is 40 m deep.",
      ),
    ).toEqual([]);
  });

  test("a wrapped line that starts with the word is no label", () => {
    const text =
      "- Dry well\n\nThe squeak of the north gate is a small annoyance to the hands and not a real\nblocker: it opens.";
    expect(titles("BLOCKERS.md", `# Blockers\n${text}`)).toEqual(["Dry well"]);
  });
});

test.each<Case>([
  [
    "a list named after its rank",
    "## P0 — launch blockers\n### P0-1 — Dry well\n- **Problem**: no rain",
    ["P0-1 — Dry well"],
  ],
  [
    "what does not work or is blocked",
    "## Not working / blocked\n- Needs a pump\n- The gate squeaks",
    ["Needs a pump"],
  ],
  ["a caption with an adverb", "**What's really blocking us, in order:**\n1. Dry well", ["Dry well"]],
  ["a bold lead with a colon", "- **Shearing is blocked:** no clippers", ["Shearing is blocked: no clippers"]],
])("a status note with %s", (_, text, open) => {
  expect(titles("STATUS.md", `# Farm\n${text}${NOTES}`)).toEqual(open);
});

test.each([
  "The fence blockers were resolved on Monday. One remains.\n- Dry well",
  "We can sow once every blocker is resolved\n- Dry well",
  "- Dry well. Status: fixed (awaiting the pump)",
  "## Already reported\n- Dry well: waiting on the digger",
  "- Dry well. This is resolved as soon as it rains.",
  "## Dry well, and the pump is missing\n| Field | Needs water for |\n|-|-|\n| F3 | the barley |\n| F4 | the oats |",
  "| Blocker | What goes wrong | Response time |\n|-|-|-|\n| Dry well | The herd is thirsty | 3 days |",
  "## Design decisions\n- Dry well: waiting on the owner",
  "- Dry well: the digger has not sent these details yet",
  "## B-1 Dry well\nStatus: BLOCKED (was: open, non-blocking)",
  "## Blocker severity of the Dry well is missing\nThe council must set it.",
  "## Open — previous blockers\n- Dry well",
])("%j keeps its blocker", (text) => {
  expect(titles("BLOCKERS.md", `# Blockers\n${text}${NOTES}`)).toEqual([expect.stringContaining("Dry well")]);
});
