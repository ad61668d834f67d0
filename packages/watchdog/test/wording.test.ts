import { expect, test } from "vitest";
import { claimsBlock, handsOver } from "../src/notes.ts";
import { excerpt } from "../src/wording.ts";

test.each([
  ["Blocker: no access to production", true],
  ["I am waiting.", true],
  ["The deploy is blocked on a ruling", true],
  ["Blockers: none\nNext: tests", false],
  ["Fixed the bug where blocked users could log in", false],
  ["Added a spinner while waiting for the response", false],
  ["Drew the blocked state", false],
  ["It is blocked by CORS, so I added a proxy", false],
])("whether %j claims a block", (note, claims) => {
  expect(claimsBlock(note)).toBe(claims);
});

test("naming the reviewer hands work over, and thanking one does not", () => {
  expect(["Reviewer is qa", "Thanks to reviewer qa"].map(handsOver)).toEqual([true, false]);
});

test("redacts secrets inside quoted JSON, and leaves other backslashes alone", () => {
  const token = `ghp_${"a1".repeat(18)}`;
  expect(excerpt(JSON.stringify(`{"password":"tr0ub4dor"}\n${token}`))).not.toMatch(/tr0ub4dor|ghp_/);
  expect(excerpt("C:\\new\\table")).toBe("C:\\new\\table");
});
