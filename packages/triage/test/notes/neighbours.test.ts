import { describe, expect, test } from "vitest";
import { titles } from "./read.ts";

const found = (text: string) => titles("BLOCKERS.md", `# Blockers\n\n${text}`);

describe.each([
  ["checkboxes", "- [ ] Dry well\n- [ ] Torn sail"],
  ["numbered headings", "## 1. Dry well\nSince May.\n## 2. Torn sail\nSince June."],
  ["headings with fields", "## Dry well\n**Needs:** rain\n## Torn sail\n**Needs:** thread"],
  ["rows", "| Blocker | Status |\n|-|-|\n| Dry well | open |\n| Torn sail | open |"],
  ["groups", "## Open\n- Dry well\n- Torn sail"],
  ["records", "**What:** Dry well\n**Why:** no rain\n\n**What:** Torn sail\n**Why:** a gale"],
])("entries in %s are read alike", (shape, entries) => {
  test.each([
    "Kept by the harbour master.",
    "**Project:** Harbour\n**Last updated:** 2031-02-03",
    "- Project: Harbour\n- Updated: 2031-02-03",
    ...(/numbered|groups|records/.test(shape) ? [] : ["No active blockers.", "**Read me before you sail.**"]),
  ])("below %j", (opening) => {
    expect(found(`${opening}\n\n${entries}`)).toEqual(["Dry well", "Torn sail"]);
  });

  test.each([
    "## Harbour lore\nThe quay was built by monks.",
    "## Boats in port\n- Two ketches\n- One barge",
    "## Who to ring\n| Name | Trade |\n|-|-|\n| Ines | Pilot |",
    "## Resolution log\n- The bell was recast",
  ])("above %j", (section) => {
    expect(found(`${entries}\n\n${section}`)).toEqual(["Dry well", "Torn sail"]);
  });
});

test.each<[shape: string, text: string, open: string[]]>([
  [
    "a numbered chapter of blockers among other chapters",
    "## 1. Sea trial\nIt went well.\n## 2. Blockers\n- Dry well\n## 3. How we moor (no permit needed)\nBow first.",
    ["Dry well"],
  ],
  [
    "a heading over nothing but headings",
    "## For Ines\n### Dry well\nDig.\n### Torn sail\nSew.",
    ["Dry well", "Torn sail"],
  ],
  ["a heading for a kind of need", "## Access needed\n- The boathouse\n- The loft", ["The boathouse", "The loft"]],
  [
    "a rank with its count",
    "## High (1)\n**Dry well** — the pump is down.\nImpact: no tea",
    ["Dry well — the pump is down"],
  ],
  ["a blocker's ID under constraints", "## Known constraints\n### B-1 Dry well\n### Short quay\nIt is.", ["Dry well"]],
  ["a heading over a denial", "## 1. Dry well\n## Waiting on the tide table\nNothing.", ["Dry well"]],
  ["a subject that starts like a state", "## Closed dock: permit missing\nAsk.", ["Closed dock: permit missing"]],
  ["an ID with only a bracket", "## BLOCK-SEA-1 (moorings)\n- Status: open", ["BLOCK-SEA-1 (moorings)"]],
  ["optional and green entries", "- Dry well\n- (Optional) A flag\n- 🟢 Faded paint", ["Dry well"]],
  ["an example", "- [ ] (Example): Waiting on the chandler", []],
  ["a denial with a date", "As of 2031-02-03 there are no open blockers.", []],
  [
    "records in a list",
    "- ID: B-1\n  Title: Dry well\n  Status: open\n- ID: B-2\n  Title: Torn sail\n  Status: closed",
    ["Dry well"],
  ],
  ["tagged lines", "[BLOCKER] Dry well\n[CLEARED] Torn sail\n[BLOCKER] Lost oar", ["Dry well", "Lost oar"]],
  ["dated lines", "2031-02-03 | BLOCKED | Dry well\n2031-02-04 | RESOLVED | Torn sail", ["Dry well"]],
  ["paragraphs led by a state", "RESOLVED [May]: Torn sail\n\nOPEN [June]: Dry well", ["Dry well"]],
  [
    "one account in parts",
    "## Issue\nThe well is dry.\n## What we tried\n1. Digging\n## Remaining problems\n- **Rock**: too hard",
    ["The well is dry"],
  ],
  [
    "a numbered summary over its details",
    "| # | Item | Status |\n|-|-|-|\n| 1 | Well | Open |\n| 2 | Sail | Closed |\n### 1. Well is dry\nDig.\n### 2. Sail is torn\nSew.",
    ["Well is dry"],
  ],
  ["a column for what was tried", "| Fault | What was tried |\n|-|-|\n| Dry well | Digging |", ["Dry well"]],
  ["a row that waits on another", "| Title | Blocker |\n|-|-|\n| Paint | T-4 |\n| Well | Rock |", ["Well — Rock"]],
])("%s", (_, text, open) => {
  expect(found(text)).toEqual(open);
});

test.each([
  "## 1. Torn sail\nStatus: Open → Resolved (4 May)",
  "## 1. Torn sail\nStatus: ~~Open~~ Closed",
  "## 1. Torn sail\nStatus: Received",
  "## 1. Torn sail\nStatus: Patched ✅",
  "## 1. Torn sail\n**Rank** low · **Status** Closed",
  "## 1. Torn sail\nStatus: blocked\n### Update 4 May\nThe thread came. Closing this.",
  "## 1. Torn sail\n**Update:** sewn by Ines, no longer blocked.",
  "## 1. Torn sail\n**Resolution:** The seam was stitched on Monday.",
  "## 1. Torn sail\n**Question:** Which thread?\n\n**Answer:** The waxed one.",
  "- B-1 — closed. Torn sail",
  "| Blocker | Resolved? |\n|-|-|\n| Torn sail | yes |",
  "| Blocker | How it stands |\n|-|-|\n| Torn sail | Fixed. A new seam |",
  "| Blocker | In hand |\n|-|-|\n| Torn sail | ✅ |",
  "| Blocker | Detail |\n|-|-|\n| Torn sail | Resolved on 2 May |",
])("%j is closed", (text) => {
  expect(found(text)).toEqual([]);
});

test.each([
  "## 1. Torn sail\nIt will be no longer blocked once the thread comes.",
  "## 1. Torn sail\nStatus: cut ✅, sewn ❌",
  "## 1. Torn sail\nStatus: ✅ cut, waiting for thread",
  "## 1. Torn sail\n**Fix:** We need thread.",
  "## 1. Torn sail\n**Resolution:** Once thread has been ordered, sew.",
  "## 1. Torn sail\n**Update:** some of this is no longer blocked.",
  "| Blocker | Measured | Workaround |\n|-|-|-|\n| Torn sail | Done | ✅ |",
])("%j stays open", (text) => {
  expect(found(text)).toEqual(["Torn sail"]);
});

test.each([
  ["<blockers>The loft is locked</blockers>", "The loft is locked"],
  ["Today: ropes. Blockers: the loft is locked", "the loft is locked"],
  ["**Any blockers?** The loft is locked", "The loft is locked"],
  ["1. Any blockers?\n   - The loft is locked", "The loft is locked"],
  ["| Who | Blockers |\n|-|-|\n| Bo | None |\n| Ines | The loft is locked |", "The loft is locked"],
  ["| Task | Status | Notes |\n|-|-|-|\n| Ropes | ⏸️ | Blocked: no hemp |", "Ropes — Blocked: no hemp"],
  ["- [ ] Ropes **BLOCKED** for want of hemp", "Ropes BLOCKED for want of hemp"],
  ["## Pending human actions\n- Unlock the loft", "Unlock the loft"],
])("a stand-up that says %j", (text, title) => {
  expect(titles("standup.md", text)).toEqual([title]);
});

test.each([
  ["The fair is gated on the rope team's new winch", true],
  ["Owner to choose a hull colour before May", true],
  ["The chandler account is not created yet", true],
  ["Six rotten planks prevent the hull from floating", true],
  ["The winch isn't available", true],
  ["The photos are not cropped", false],
  ["No approval needed for the launch", false],
  ["The sign will need a review one day", false],
])("among concerns, %j counts: %s", (text, counts) => {
  expect(titles("STATE.md", `## Blockers/Concerns\n- ${text}`)).toHaveLength(Number(counts));
});
