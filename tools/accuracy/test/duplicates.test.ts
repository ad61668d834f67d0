import { expect, test } from "vitest";
import { blockersOf, missOf } from "../src/duplicates.ts";

const issues = [
  { id: "mill-1", title: "Sluice gate jams in frost", description: "The gate sticks. Nobody knows why." },
  { id: "mill-2", title: "Gate of the sluice jams", status: "tombstone", notes: "Blocked: see mill-1" },
  { id: "mill-3", title: "Paint the loft", status: "closed" },
];
const blockers = blockersOf("mill", `${issues.map((issue) => JSON.stringify(issue)).join("\r\n")}\n`);

test("an item's action is its first sentence of detail, else its title", () => {
  expect(blockers.map((each) => each.user_action_required).slice(0, 2)).toEqual([
    "The gate sticks.",
    "Gate of the sluice jams",
  ]);
});

test.each([
  ["mill-2", "mill-1", null],
  ["mill-2", "1", null],
  ["mill-2", "mill-3", "mill-2 gave mill-1, not mill-3"],
  ["mill-9", "mill-1", "mill-9 is not in the tracker"],
])("%s as a duplicate of %s", (duplicate, original, miss) => {
  expect(missOf({ project: "mill", duplicate, original }, blockers)).toBe(miss);
});
