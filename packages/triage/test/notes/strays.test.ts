import { describe, expect, test } from "vitest";
import { titles } from "./read.ts";

const found = (text: string) => titles("BLOCKERS.md", `# Blockers\n${text}`);

describe.each([
  ["a named list", "## Active blockers\n- Dry well"],
  ["an open list", "## Open\n- Dry well"],
  ["a numbered entry", "## B-1 Dry well\n**Needs:** rain"],
])("beside %s", (_, home) => {
  test.each([
    "## Log\n- 2031-02-03: pump primed\n- 2031-02-04: trough moved",
    "## Field survey\n| Field | State |\n|-|-|\n| North | sown |\n| South | ploughed |\n| East | in progress |",
    "## Harvest goals\n- [ ] Forty bales\n- [ ] A full loft",
    "## Diary\n- Hens fed\n- Gate oiled\n- We were waiting on the vet for a day",
    "## Hedges (no work waits on these)\n- **Hawthorn** is not trimmed",
  ])("a section that mostly shows no trouble gives nothing: %j", (section) => {
    expect(found(`${home}\n${section}`)).toEqual(["Dry well"]);
  });

  test.each([
    "## Orchard\n- **Ladder** is missing\n- **Baskets** are stacked",
    "## Orchard\n| Job | Status |\n|-|-|\n| Ladder | Blocked |\n| Nets | hung |\n| Grass | mown |",
  ])("what says that it is stopped still counts: %j", (section) => {
    expect(found(`${home}\n${section}`)).toEqual(["Dry well", expect.stringContaining("Ladder")]);
  });
});

describe("entries that carry a solution", () => {
  const file = (verb: string) =>
    ["Pump", "Trough", "Hose"]
      .map((name) => `## ${name}\n**Problem:** It ${verb} dry.\n\n**Solution:** Fill it.`)
      .join("\n");

  test("are a write-up when they are told in the past tense", () => {
    expect(found(file("was"))).toEqual([]);
  });

  test("stay open when they are told in the present", () => {
    expect(found(file("is"))).toEqual(["Pump", "Trough", "Hose"]);
  });
});

test.each<[shape: string, text: string, open: string[]]>([
  ["a subtitle", "# (kept by the shepherd)\n\n- Dry well", ["Dry well"]],
  [
    "a heading over one plain bullet",
    "## Shearing in June\n- The clippers are missing.",
    ["Shearing in June — The clippers are missing"],
  ],
  ["a step over its blocker", "## Step two of haymaking\n- Blocker: no twine\n  - Status: Open", ["no twine"]],
  ["a closed entry over a table", "## 1. Troughs ✅\n| Trough | Status |\n|-|-|\n| North | Active |", []],
  ["a denial after a colon", "## Status: no active blockers\n**Both barns** have all they need.", []],
  ["a form that was left blank", "## 1.\n- **Status:** open\n- **Symptom seen:**", []],
  ["a numbered entry that ends like a guide", "## 1. Hay handling\n**Reason:** no fork", ["Hay handling"]],
  ["a recap after numbered entries", "## 1. Dry well\n## Actions for the owner\n- Read the above", ["Dry well"]],
  ["rules above the list", "Write here when:\n- a key is missing\n## Active blockers\n- Dry well", ["Dry well"]],
  ["an introduction above an empty list", "Only what prevents work from starting.\n## Open\nNone.", []],
  [
    "a numbered list among chapters",
    "## 1. Gates\n| Job | Status |\n|-|-|\n| Dry well | Blocked |\n## 2. Herd\n- Forty",
    ["Dry well"],
  ],
  ["a calm status beside an open one", "## 1. Dry well\nStatus: open\n## 2. Gate\nStatus: inspected", ["Dry well"]],
  ["a state written over", "## 1. Gate\nStatus: Blocked — resolved. It was oiled.", []],
  ["a title column after the task", "| Task | Title |\n|-|-|\n| Water the herd | Dry well |", ["Dry well"]],
  ["a list of blockers one level down", "## Spring\n### Status\nFine.\n### Lambing blockers\n- Dry well", ["Dry well"]],
  ["IDs that differ in a word", "- B-1-2-EAST: Dry well\n- B-1-2-WEST: Gate (resolved)", ["Dry well"]],
  [
    "words that only look like a closing",
    "## 1. Trough\n- Fixed on the wall, or\n- The old tap is ugly but works now",
    ["Trough"],
  ],
  ["a wait that is denied", "No job is held up today.", []],
  [
    "a long handbook",
    `${["Feed", "Pens", "Tools", "Vans", "Hay"].map((name) => `## ${name}\nNot much to say.`).join("\n")}\n## Risks\n- Frost`,
    [],
  ],
  ["prose under a date", "## 2031-02-03\nThe lambs were counted.", []],
  ["a state after a topic", "- Fence: resolved, the posts came\n- Dry well", ["Dry well"]],
  ["an entry that ends by denying it", "## B1. One vet\nShe may retire. It is not a blocker.", []],
  ["a kind of blocker as a heading", "## VET_BLOCKER\n- Dry well\n- Lame ewe", ["Dry well", "Lame ewe"]],
  ["a list of what is no blocker", "## Bloqueos que no son tales\n- **Cerca** sin pintar", []],
  [
    "a resolved list that also holds lesser things",
    "## B1: Dry well\n## Resolved and non-blocking\n- B1: it rained",
    [],
  ],
  [
    "checkboxes by person",
    "## Farm meeting of 3 May\nFor Ines:\n- [ ] Pay the vet's invoice",
    ["Pay the vet's invoice"],
  ],
  ["a lone bold remark", "**The flock is on the hill.**\n## Open\n- Dry well", ["Dry well"]],
  ["a settled question", "## 1. Which ram to buy, settled 2031-02-03\n## 2. Dry well", ["Dry well"]],
])("%s", (_, text, open) => {
  expect(found(text)).toEqual(open);
});

test.each([
  ["# Lambing blocker — the sealed shed\nIt was treated in May. We would use:\n- pen one\n- pen two", "sealed shed"],
  ["# Blocked: two feeding plans\nOne says oats.\n\nThe owner has to decide.", "two feeding plans"],
  ["# Blocked work — the reason\n## The blocker\nThe shed key is lost.\n## How to unblock\n- Cut one", "key is lost"],
])("one account in %j", (text, title) => {
  expect(titles("BLOCKED.md", text)).toEqual([expect.stringContaining(title)]);
});

test.each([
  ["## What blocks the fair\n- No trailer", ["No trailer"]],
  ["## 🔴 Blocking\n- No trailer", ["No trailer"]],
  ["## Blocking M3 (next)\n- No trailer", ["No trailer"]],
  ["## Prerequisites blocking sale\n- No trailer", ["No trailer"]],
  ["**Blocked / needs a word from Ines:**\n- Which trailer", ["Which trailer"]],
  ["done:\n  - hay\nblocked:\n  - no trailer\nnext:\n  - oats", ["no trailer"]],
  ["- **Shearing is blocked.** The clippers never came.", ["Shearing is blocked — The clippers never came"]],
  ["## Shearing\n**Phase status:** blocked\n**Blockers:** no clippers", ["Shearing — no clippers"]],
  ["- **Blocked (cleared May 3):** there was no trailer", []],
  ["## Blockers\nOne line each.", []],
  ["## Blockers\n- [Blocker 1]: No trailer\n  - Workaround: walk", ["No trailer"]],
  ["## Vaikeudet (Blockers)\n- No trailer", ["No trailer"]],
  ["- A full pen answers PEN_BLOCKED\n- A lame ewe gets status BLOCKED and goes to the vet", []],
])("a status note that says %j", (text, open) => {
  expect(titles("STATUS.md", `# Farm\n${text}`)).toEqual(open);
});
