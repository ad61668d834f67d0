import { expect, test } from "vitest";
import { titles } from "./read.ts";

const log = (...days) => `# Log\n${days.map((day, n) => `## 2031-03-0${n + 1}\n${day}\n`).join("")}`;
const table = (...rows) => `# Shop\n${rows.map((row) => `| ${row} |\n`).join("")}`;

test.each(["same as yesterday", "Same as above.", "unchanged since 10:05", "No change", "still the same", "see above"])(
  "a day whose blockers are %j keeps those of the day before",
  (words) => {
    const earlier = ["Blockers: the clay is late", "Blockers: the kiln has no gas"];
    expect(titles("STATUS.md", log(...earlier, `Blockers: ${words}`))).toEqual(["the kiln has no gas"]);
    expect(titles("STATUS.md", log(...earlier, `Blockers: ${words}`, "Blockers: none"))).toEqual([]);
  },
);

test("a day may add to the blockers that it carries over", () => {
  const text = log("### Blockers\n- The kiln has no gas", "### Blockers\n- As before\n- The clay is late");
  expect(titles("STATUS.md", text)).toEqual(["The kiln has no gas", "The clay is late"]);
});

test.each(["Same key is used by two shops", "No change request was approved", "Same (the bank has not replied)"])(
  "%j says more than that nothing has changed",
  (words) => {
    expect(titles("STATUS.md", `# Shop\nBlockers: ${words}`)).toEqual([words]);
  },
);

test.each(["STATUS.md", "BLOCKERS.md"])("in %s, a column of yes and no says which rows are blockers", (file) => {
  const text = table(
    "Item | Blocker?",
    "- | -",
    "Shop sign | No",
    "Till prints twice | **Yes - must fix**",
    "Own domain | No (can wait)",
    "Fire permit | Yes",
  );
  expect(titles(file, text)).toEqual(["Till prints twice — must fix", "Fire permit"]);
});

test.each([
  [["Task | Blocker", "Shop sign | No paint in stock", "Door | None", "Roof | T-4"], ["Shop sign — No paint in stock"]],
  [["Agent | Status | Notes", "till | blocked | The console wants a login"], ["The console wants a login"]],
  [["Category | Status | Blocker?", "Fire permit | ❌ | Yes", "Shop sign | ✅ | Yes"], ["Fire permit"]],
])("the table %j gives %j", ([header, ...rows], open) => {
  expect(titles("STATUS.md", table(header, header.replace(/[^|]+/g, " - "), ...rows))).toEqual(open);
});

test.each([
  ["Point the domain — **Blocked**: it is locked", ["Point the domain — Blocked: it is locked"]],
  ["Paint the door - Blocked on the landlord", ["Paint the door - Blocked on the landlord"]],
  ["Hang the sign. Blocked until the bracket comes.", ["Hang the sign"]],
  ["Wire the till (waiting on the electrician)", ["Wire the till (waiting on the electrician)"]],
  ["Wire the till (waiting on task 4)", []],
  ["Hang the sign. Blocked on T-4.", []],
])("the task %j gives %j until it is ticked", (task, open) => {
  expect(titles("TODO.md", `# Shop\n- [ ] ${task}\n- [ ] Sweep`)).toEqual(open);
  expect(titles("TODO.md", `# Shop\n- [x] ${task}\n- [ ] Sweep`)).toEqual([]);
});

test("a line of a log is read past its date and writer", () => {
  expect(titles("BOARD.md", "# Shop\n2031-03-02 [S2] Blocked on the recordings, which nobody has sent.")).toEqual([
    "2031-03-02 [S2] Blocked on the recordings, which nobody has sent",
  ]);
});
