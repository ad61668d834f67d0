import { describe, expect, test } from "vitest";
import { titles } from "./read.ts";

const found = (text: string) => titles("BLOCKERS.md", text);
const KILN = "## Kiln permit is missing\nThe clerk is away.\n";

describe("what stands beside an entry", () => {
  test.each([
    "## What counts as blocked\n- A permit is missing",
    "## What is a blocker\nAnything that halts the firing.",
    "## Shelf layout\nMugs go on top.",
    "## Decisions\n- We fire on Fridays",
    "## Status\n| Area | Status |\n|-|-|\n| Glazes | In progress |",
    "## Environment\n- Gas kiln, 200 litres",
    "## B. Examples\n### 1. Clay is missing",
    "## Part 2: Resolved\n- Clay is missing",
    "## Wheel is wobbly\n**Status:** patched, resolved for now",
    "## Wheel is wobbly\n**Resolution:** Bo bought a bearing",
    "## Wheel is wobbly, fixed 2027-01-04",
  ])("is not one: %j", (section) => {
    expect(found(`# Blockers\n${KILN}${section}`)).toEqual(["Kiln permit is missing"]);
  });

  test("entries one level down make the headings above them chapters", () => {
    expect(found(`# Blockers\n## Studio\n#${KILN}## Second look\nStill no change.`)).toEqual([
      "Kiln permit is missing",
    ]);
  });

  test.each([
    ["- **Spare cones ran out.** Not blocking, we borrow some.", []],
    ["**Read this first.** Newest on top.\n\n- Clay order", ["Clay order"]],
    ["- Nenhum bloqueante.", []],
    ["## Glaze\n**Fix:** permit needed (ask Bo)", ["Glaze"]],
  ])("%j", (text, open) => {
    expect(found(`# Blockers\n${text}`)).toEqual(open);
  });
});

describe("one account is one entry", () => {
  test.each([
    ["# BLOCKER: the wheel is broken\n## Ideas dropped\n- Coiling\n## Cost\nA week.", "the wheel is broken"],
    ["# Firing is blocked\nThe gas is off.\n## Phone calls\nTwo, no luck.", "Firing is blocked"],
    ["# Blocked\n## 1. Problem\nThe gas is off.\n## 2. Attempts\n- Rang twice", "The gas is off"],
    [
      "# Blocked\n## Summary\nThe gas is off.\n## Technical details\n- Valve 2\n## Needed\n- A fitter",
      "The gas is off",
    ],
    ["# Blockers\n## [BLOCKER: Bo] Glaze recipes\n- Celadon is missing\n- Tenmoku is missing", "Glaze recipes"],
  ])("%j", (text, title) => {
    expect(found(text)).toEqual([expect.stringContaining(title)]);
  });

  test("a dated resolution at its end closes it", () => {
    expect(found("# Blocker: gas is off\n## Problem\nA leak.\n## Resolved 2027-01-04\nNew valve.")).toEqual([]);
  });

  test("a table's row and the heading that tells it in full are one", () => {
    const table = "| Item | Status |\n|-|-|\n| Kiln permit | Open |";
    expect(found(`# Blockers\n${table}\n\n${KILN}`)).toEqual(["Kiln permit is missing"]);
  });
});

describe("a list gives each of its entries", () => {
  test.each([
    "## 1. Before the fair\n- [ ] **Clay**\n- [ ] **Gas**",
    "## 2. Still blocked\nWe cannot go on without these:\n- Clay\n- Gas",
    "## From the landlord\n- Clay\n- Gas",
    "## Manual actions\n### A1 — Clay\n### A2 — Gas",
    "## Format\n| Date | Blocker |\n|-|-|\n| 2027-01-04 | Clay |\n| 2027-01-05 | Gas |",
    "BLOCKER 1 — Clay\nNone is left.\nBLOCKER 2 — Gas\nIt is off.",
    "**Clay:** the order is missing.\n\n**Gas:** the fitter has not been sent.",
    "Aihe: Clay\nKuka: Bo\nMiksi: loppu\n\nAihe: Gas\nKuka: Ines\nMiksi: vuoto",
    "- id: one\n  title: Clay\n  status: open\n- id: two\n  title: Gas\n  status: open",
    "| Что нужно | От кого |\n|-|-|\n| Clay | Bo |\n| Gas | Ines |",
    "| ID | Status | Blocks |\n|-|-|-|\n| B1 | Open | Clay |\n| B2 | Open | Gas |",
  ])("%j", (text) => {
    expect(found(`# Blockers\n${text}`)).toEqual([expect.stringContaining("Clay"), expect.stringContaining("Gas")]);
  });

  test("a title does not make one blocker of the list below it", () => {
    const text = "# BLOCKER.md — Studio audit\n## Blockers (B1-B2)\n### B1 — Clay\n### B2 — Gas";
    expect(found(text)).toEqual(["Clay", "Gas"]);
  });
});

test.each([
  ["## T5\nThe gas is off.", "The gas is off"],
  ["- #8 needs a second reader", "#8 needs a second reader"],
  ["| Room | Today |\n|-|-|\n| Shed | The roof lets rain in |", "Shed — The roof lets rain in"],
])("a title says more than a code or an area: %j", (text, title) => {
  expect(found(`# Blockers\n${text}`)).toEqual([title]);
});

describe("a status note", () => {
  test.each([
    "Mugs are done. The gas firing remains blocked on the permit.",
    "## Road to the fair\n| # | Blocker | Owner |\n|-|-|-|\n| 1 | No gas | Bo |",
    "| Työ | Tila |\n|-|-|\n| Order gas | blocked — no permit |",
    "### Urgent (blocking)\n- No gas",
    "- Blockers:\n- No gas\n- Mood: fine",
    "Blockers\n- No gas",
    "- [ ] Order gas #blocked",
    "  <blockers>\n    <item>No gas</item>\n  </blockers>",
    "## Current blocker\nThe gas is not on.\n- Rang twice\n- Wrote once",
  ])("gives the blocker in %j", (text) => {
    expect(titles("STATUS.md", `# Studio\n${text}`)).toEqual([expect.stringContaining("gas")]);
  });

  test.each([
    "Glazing is blocked on task 4.",
    "If firing is blocked on the permit, glaze instead.",
    "## Done\n- Firing is blocked until the door shuts.",
  ])("gives none for %j", (text) => {
    expect(titles("STATUS.md", `# Studio\n${text}`)).toEqual([]);
  });
});
