import { describe, expect, test } from "vitest";
import { readNote } from "../../src/notes/index.ts";
import { titles } from "./read.ts";

const found = (text: string) => titles("BLOCKERS.md", text);

describe("an open entry is not closed", () => {
  test.each([
    [
      "by a history that mentions it",
      "# Blockers\n## B1 — Dry well\nNo water.\n## History\n- B1 raised by the shepherd.",
    ],
    ["by a word in the project's name", "# Blockers — farm history archive tools\n## B1 — Dry well\nNo water."],
    ["by a dated history", "## B-1 — Dry well\nNo water.\n## History\n- 2031-02-03: B-1 raised\n- B-1: chased"],
    ["by what was tried", "## B1 — Dry well\n- **Tried:** A new pump. Fixed in the yard, not on the hill."],
    ["by the date on which it was accepted", "## B1 — Dry well\n**Raised:** 2031-02-01 · **Accepted:** 2031-02-02"],
    ["by another ticket's date", "## B1 — Dry well\n**Upstream:** pumps#12 · closed 2031-02-03"],
    ["by a proposal", "## B1 — Dry well\n**Proposed resolution:** Drill a bore. Approved."],
    ["by an application", "## B1 — Dry well\n**Status:** Applied"],
    ["by the next entry", "**B-1: Dry well**\n\n**Gate is stuck**\n\nStatus: Resolved"],
    ["by a tick in a list of progress", "## B1 — Dry well\n### Current status\n✅ Pump ordered\n⚠️ No rain"],
    ["by being half mitigated", "## B1 — Dry well\n- **Status**: OPEN / MITIGATED (tanker on Mondays)"],
  ])("%s", (_, text) => {
    const { findings, settled } = readNote("BLOCKERS.md", text);
    expect(findings.map(({ title }) => title)).toEqual(["Dry well"]);
    expect(settled.map(({ key }) => key)).not.toContain("dry well");
  });
});

test.each([
  "## B1 — Dry well\n**Raised:** 2031-02-01 · **Fixed 2031-02-03** · **Tasks:** T-4",
  "- Dry well: the council drilled a bore. Resolved; the tanker is cancelled.",
  "[2031-02-01] RESOLVED Feb 3. Need a tanker for the dry well.",
  "## #4 · Dry well — **RESOLVED**\n## #4 (original) · Dry well\n**Needs:** rain",
  "Two things stood in the way, and both have since been removed:\n- The well was dry.\n- The gate was stuck.",
  "## B1 水井干了\n- **状态**：已绕行，不再阻塞。",
  "## BLK-02 — Giếng cạn\n- **Trạng thái:** ĐÃ GỠ ngày 2031-02-03",
])("an entry is closed in %j", (text) => {
  expect(found(`# Blockers\n${text}`)).toEqual([]);
});

test.each([
  "## Blockers that do not exist\n- The tractor starts.",
  "## Looked at and found not to be blockers\n- **Hay.** There is plenty.",
  "## 2. Lost records\nNeither holds up the audit.",
  "## If you get stuck\n1. Set the job to Blocked.",
  "## Table\n| A | B |\n|-|-|\n## Contacts\n| Vet | Tuesdays |",
  "### Quick Tasks Completed\n| # | Description |\n|-|-|\n| 7 | Fix the missing latch |",
])("beside an entry, %j adds none", (section) => {
  expect(found(`# Blockers\n## 1. Dry well\n**Needs:** rain\n${section}`)).toEqual(["Dry well"]);
});

test.each([
  "# Blocked senders\n| Domain | Reason |\n|-|-|\n| cheap-feed.example | Bulk advertising |",
  "# Blockers\n| Section | What it holds |\n|-|-|\n| Stock | Animals not yet counted |",
  "# Blocked jobs\n🚫 **Cards land here when they wait on the weather.**",
  "# Blockers\nAn entry looks like this:\n```\n## Title\n```",
])("%j has no entries", (text) => {
  expect(found(text)).toEqual([]);
});

test.each([
  [
    "a log entry that is named for its writer",
    "BLOCKERS.md",
    "[2031-02-03] BLOCKER — shepherd\nProblem: The well is dry.\nNeeds: A tanker.",
    ["shepherd — The well is dry"],
  ],
  [
    "a row after a gap in its table",
    "BLOCKERS.md",
    "| Issue | Status |\n|-|-|\n| Dry well | Open |\n\n| Stuck gate | Open |\n| Lame ewe | Closed |",
    ["Dry well", "Stuck gate"],
  ],
  [
    "a row added at the end of the file",
    "BLOCKERS.md",
    "| Date | Issue |\n|-|-|\n| 2031-02-01 | Dry well |\n## Guidelines\n- Add rows at the bottom.\n| 2031-02-03 | Stuck gate |",
    ["Dry well", "Stuck gate"],
  ],
  [
    "a heading that is only an ID",
    "BLOCKERS.md",
    "## BLOCK-WELL-001\n- Problem: Dry well",
    ["BLOCK-WELL-001: Dry well"],
  ],
  [
    "rows that are named by a slug",
    "BLOCKERS.md",
    "| id | blocks | evidence |\n|-|-|-|\n| well-is-dry | watering | notes/well.md |",
    [expect.stringMatching(/^well-is-dry/)],
  ],
  [
    "an open entry whose title starts like a closed list's",
    "BLOCKERS.md",
    "## Active\n### Finished cheeses are still in the dairy\nStatus: Active",
    ["Finished cheeses are still in the dairy"],
  ],
  ["a partly done item", "BLOCKED.md", "## Item 6 (partial): About page photo\nI have no file.", ["About page photo"]],
  [
    "a dated verdict after the words",
    "PROGRESS.md",
    "## Blockers\n- Dry well\n- Gate fixed 2031-02-03: new hinge.",
    ["Dry well"],
  ],
  [
    "a section that a bare row has closed",
    "BLOCKERS.md",
    "| ID | Status | Blocks |\n|-|-|-|\n| B1 | RESOLVED | Nothing |\n## B1: Stuck gate\nOiled.\n## B2: Dry well\nNo rain.",
    ["Dry well"],
  ],
  [
    "a heading that gives only an area and a date",
    "BLOCKERS.md",
    "## B-005 · Water · 2031-02-03\n- **Problem:** the well is dry.",
    ["B-005 · Water · 2031-02-03 — the well is dry"],
  ],
  [
    "a precondition and a failure among concerns",
    ".planning/STATE.md",
    "### Blockers/Concerns\n- The dip must be filled before plan 2 can run\n- The pump app won't start\n- Hay may be dear",
    ["The dip must be filled before plan 2 can run", "The pump app won't start"],
  ],
  ["a title like an ad blocker's", "BLOCKERS.md", "# Website blockers\n- Domain transfer", ["Domain transfer"]],
  ["a design among sources", "src/blockers/v2-design.md", "# Design\n## Matching\nBy name.", []],
  ["a list of choices", "STATUS.md", "## Blockers\nThese choices need you:\n- Pick a logo", ["Pick a logo"]],
  ["a list of the last sprint", "STATUS.md", "## Blockers (previous sprint)\n- Dry well", []],
  ["a word under Resolved", "BLOCKERS.md", "## B-1 Dry well\nNo water.\n## Resolved\n- B-1 rain came", []],
  ["a wait for a named person", "HANDOFF.md", "## Waiting on Ines\n- [ ] Ram choice\n- [x] Hay price", ["Ram choice"]],
  [
    "current blockers one level too deep",
    "HANDOFF.md",
    "## Done\n- Shearing\n### Current blockers\n- Dry well",
    ["Dry well"],
  ],
  [
    "a ticket with a reason of its own as well as an earlier ticket",
    "tasks/T-9.md",
    "# T-9: Dip the flock\n- **Status:** BLOCKED — the vet has not sent the licence\n- **Depends on:** T-8",
    ["Dip the flock — BLOCKED — the vet has not sent the licence"],
  ],
  [
    "a title that only says what is blocked",
    "blocked.md",
    "# Task 14 is blocked\nThe well is dry.\n## What I tried\n- A longer rope\n## What I need\nRain.",
    ["Task 14 is blocked — The well is dry"],
  ],
  ["a deadline", "BLOCKERS.md", "- The gate must be fixed 2031-02-03", ["The gate must be fixed 2031-02-03"]],
  [
    "a paragraph for each blocker",
    "activeContext.md",
    "## Blockers\nThe well is unavailable.\n\nWe are waiting for the vet.",
    ["The well is unavailable", "We are waiting for the vet"],
  ],
  [
    "a stop sign for a status",
    "TASKS.md",
    "| Task | Status |\n|-|-|\n| Shear | ✅ |\n| Dip the flock | ⛔ |",
    ["Dip the flock"],
  ],
  ["decisions that block", "STATUS.md", "## Blocking owner decisions\n1. Choose a ram.", ["Choose a ram"]],
  [
    "one blocker with chapters",
    "STATUS.md",
    "## Critical blocker\n**The pump fails at every start**\n### Failed attempts\n1. **New fuse** — no change",
    ["The pump fails at every start"],
  ],
  ["a reason that starts with a code", "tickets/T-2.md", "# Deploy\nStatus: Blocked — S3 denied", ["Deploy"]],
  [
    "an open group",
    "BLOCKERS.md",
    "## Yard (open)\n- The pump is down\n- The key is missing",
    ["The pump is down", "The key is missing"],
  ],
  ["a wait with details", "BLOCKERS.md", "# Blockers\n## Waiting for Ines\n- Asked on Monday", ["Waiting for Ines"]],
  ["a loss that leads a list", "STATUS.md", "## Blockers\nOur keys were removed:\n- Cannot deploy", ["Cannot deploy"]],
  ["a table of platforms", "STATUS.md", "| Feature | Linux | Windows |\n|-|-|-|\n| Symlinks | ✅ | ⛔ |", []],
  ["a cheerful denial", "BLOCKERS.md", "## Current\n**Nobody is stuck today** 🎉", []],
  ["a scale of severity", "BLOCKERS.md", "## Severity scale\n### Critical\n- Nobody can work", []],
  [
    "a file for each blocker",
    "pm/blockers/BL-007.md",
    "# BL-007: Dry well\n| Field | Value |\n|-|-|\n| Status | Active |\n## Attempted cures\nPrayer.",
    ["Dry well"],
  ],
  ["lines with a priority", "BLOCKERS.md", "## Active\n[RESOLVED] Stuck gate\n\n[P0] Dry well", ["Dry well"]],
  [
    "items with a state each",
    "BLOCKERS.md",
    "## A. 请你处理\n1. **[未闭合] 水井干了**\n2. **[已闭合] 大门卡住**",
    ["水井干了"],
  ],
  [
    "a bold caption over a list",
    ".planning/STATE.md",
    "### Blockers/Concerns\n**v0.4 (new):**\n- Waiting for the tanker",
    ["Waiting for the tanker"],
  ],
  [
    "the options of a question",
    "HANDOFF.md",
    "## Blocked on you\n**Which ram to buy.** I cannot order without knowing.\n\nYour options:\n1. Texel\n2. Suffolk",
    ["Which ram to buy"],
  ],
  [
    "an ask of the owner",
    "STATUS.md",
    "## Blocked on\n- Owner: must decide which field is cut first",
    ["Owner: must decide which field is cut first"],
  ],
  [
    "a blocked report that names its blocker",
    "PROGRESS.md",
    "# Harvest\n**Status:** BLOCKED\n## Immediate Blocker: Baler is broken\n- The belt snapped.",
    ["Baler is broken"],
  ],
])("%s", (_, file, text, open) => {
  expect(titles(file, text)).toEqual(open);
});
