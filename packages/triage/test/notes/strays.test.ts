import { describe, expect, test } from "vitest";
import { readNote } from "../../src/notes/index.ts";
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
    expect(readNote("BLOCKERS.md", file("was"))).toMatchObject({ findings: [], settled: { length: 3 } });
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
  ["a lone bold remark", "**The flock is on the hill.**\n## Open\n- Dry well", ["Dry well"]],
  ["a settled question", "## 1. Which ram to buy, settled 2031-02-03\n## 2. Dry well", ["Dry well"]],
])("%s", (_, text, open) => {
  expect(found(text)).toEqual(open);
});
