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

test("a day that names its blockers again carries over no others", () => {
  const text = log(
    "### Blockers\n- **Roof permit**: with the council\n- The clay is late",
    "### Blockers\n- **Roof permit**: unchanged",
  );
  expect(titles("STATUS.md", text)).toEqual(["Roof permit: unchanged"]);
});

test.each(["Same key is used by two shops", "No change from vendor", "Same (the bank has not replied)"])(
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
  [["Owner | Blocker", "Ann | Yes, the oven leaks"], ["Yes, the oven leaks"]],
  [["Blocker | Owner", "No - waiting on the bank | Ann"], ["No - waiting on the bank"]],
  [["Blocker | Launch blocker?", "No. 2 oven is down | No"], ["No. 2 oven is down"]],
  [["Browser | Ad blocker", "Safari 17 | Yes"], []],
  [["Agent | Status | Notes", "till | blocked | The console wants a login"], ["The console wants a login"]],
  [["Category | Status | Blocker?", "Fire permit | ❌ | Yes", "Shop sign | ✅ | Yes"], ["Fire permit"]],
])("the table %j gives %j", ([header, ...rows], open) => {
  expect(titles("STATUS.md", table(header, header.replace(/[^|]+/g, " - "), ...rows))).toEqual(open);
});

test.each([
  "- [ ] Show a spinner (waiting for the response)",
  "- [ ] Camera: Blocked on insecure origins",
  "Legend: [x] done, [ ] open, [!] blocked on someone else",
])("%j is no blocker", (line) => {
  expect(titles("TODO.md", `# Shop\n${line}`)).toEqual([]);
});
