import { describe, expect, test } from "vitest";
import { readNote } from "../../src/notes/index.ts";
import { titles } from "./read.ts";

const read = (text: string) => readNote("BLOCKERS.md", `# Blockers\n${text}`).findings;
const found = (text: string) => titles("BLOCKERS.md", `# Blockers\n${text}`);

describe("tables", () => {
  test.each(["Needed", "What we need", "Request", "Needed from you"])("a first column %s names the row", (column) => {
    const table = `| # | ${column} | Next step | Ready |\n|-|-|-|-|\n| 1 | Ferry timetable | Ask the port | Parser |`;
    expect(read(table)).toMatchObject([{ title: "Ferry timetable", action: "Ask the port" }]);
  });

  test("a need that is the only ask is also the action", () => {
    expect(read("| Needed | Why |\n|-|-|\n| Ferry timetable | Routes are guesses |")).toMatchObject([
      { title: "Ferry timetable", action: "Ferry timetable", because: "Routes are guesses" },
    ]);
  });

  test("numbered chapters give their rows, and a chapter of figures gives none", () => {
    const reasons = "## 1. Exports\n| Target | Reason |\n|-|-|\n| Atlas | No licence |\n| Poster | No plotter |";
    const figures = "## 2. Page sizes\n| Sheet | Width |\n|-|-|\n| Folio | 30 cm |";
    expect(found(`${reasons}\n\n${figures}`)).toEqual(["Atlas — No licence", "Poster — No plotter"]);
  });

  test("a numbered entry with fields keeps its table as evidence", () => {
    const text = "## 1. Mirror refuses us\n| Host | Reason |\n|-|-|\n| east | quota |\n\n**Needs:** A higher quota";
    expect(found(text)).toEqual(["Mirror refuses us"]);
  });
});

test.each([
  "It is dry.\n\n**What would clear it.** A new pump.",
  "It is dry.\n**What will fix this.** A new pump.",
  "**To unblock**. A new pump.",
  "**Background.** A new pump.",
])("a label that ends in a full stop is not the action: %j", (body) => {
  expect(read(`## B1 — Empty pond\n${body}`)).toMatchObject([{ action: "A new pump." }]);
});

describe("what stands beside blockers", () => {
  test.each([
    "## Recommended actions\n### Urgent\n1. Sweep the logs\n2. Rename the jobs",
    "## Restart instructions for the operator\nRun the importer again.",
  ])("is not reported: %j", (section) => {
    expect(found(`## Mirror is down\nIt times out.\n\n${section}`)).toEqual(["Mirror is down"]);
  });

  test("beside an empty list, standing rules are left and a wait is kept", () => {
    const gates = "## Safety gates\n- The demo carries no live credentials.\n- The pilot is waiting for a permit.";
    expect(found(`## Open blockers\nNone today.\n\n${gates}`)).toEqual(["The pilot is waiting for a permit"]);
  });

  test("a denial may hold a long word", () => {
    expect(found("- No infrastructure blockers this week (we only planned).")).toEqual([]);
  });
});

test("a concern that nothing can be done before a date is a blocker", () => {
  const text = "## Blockers/Concerns\n- The nursery opens on 3 March; no trees can be bought before then";
  expect(titles("STATE.md", text)).toHaveLength(1);
});

test.each([
  ["Somebody has to add credit for the fax line", "Payment/billing needed"],
  ["Nobody has tried the foot pedal", "Manual verification needed"],
  ["Portraits of the crew", "File/input needed"],
])("%s: %s", (title, category) => {
  expect(read(`- ${title}`)).toMatchObject([{ category }]);
});
