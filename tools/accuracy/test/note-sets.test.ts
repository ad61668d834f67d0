import { expect, test } from "vitest";
import { scoreNoteSet } from "../src/note-sets.ts";
import { totalOf } from "../src/score.ts";

test.each([
  ["tuned", { found: 1259, falseFinds: 115, rightCategory: 1040 }],
  ["held-out", { found: 626, falseFinds: 95, rightCategory: 510 }],
])("the %s notes are read as well as the docs say", (set, measured) => {
  const scores = scoreNoteSet(set);
  expect(totalOf(scores, "found")).toBeGreaterThanOrEqual(measured.found);
  expect(totalOf(scores, "falseFinds")).toBeLessThanOrEqual(measured.falseFinds);
  expect(totalOf(scores, "rightCategory")).toBeGreaterThanOrEqual(measured.rightCategory);
});
