import { sampleBlocker } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { DEFAULT_TUNABLES, detectRecurrences, scorePair } from "../src/index.ts";
import { daysAgo, NOW } from "./catalogs.ts";

const key = (id, fields = {}) =>
  sampleBlocker({ id, title: "Mail key expired", user_action_required: "Rotate the mail key", ...fields });
const resolved = (id, days, fields = {}) => key(id, { status: "resolved", resolved_at: daysAgo(days), ...fields });
const flagOf = (others, tunables = {}) =>
  detectRecurrences([key("new"), ...others], { now: NOW, tunables: { ...DEFAULT_TUNABLES, ...tunables } }).flags.get(
    "new",
  );

describe("the score", () => {
  test("is 26 at most, which is a confidence of 1", () => {
    const full = key("a", { tags: ["mail"], where_to_act: "https://example.com" });
    expect(scorePair(full, full)).toEqual({
      raw: 26,
      confidence: 1,
      signals: { project: 4, category: 3, tags: 4, title: 5, action: 6, where: 4 },
    });
  });

  test("rounds a half up", () => {
    expect(scorePair(key("a", { title: "mail" }), key("b", { title: "mail key" })).signals.title).toBe(3);
  });

  test("ignores the title's prefix, the spelling of tags, and a place that is none", () => {
    const a = key("a", { title: "Blocker: Mail key expired", tags: ["API key"], where_to_act: "not applicable" });
    const b = key("b", { tags: ["api-key"], where_to_act: "not applicable" });
    expect(scorePair(a, b).signals).toMatchObject({ title: 5, tags: 4, where: 0 });
  });
});

test("a failure that returns with other times and paths points at its earlier fix", () => {
  const report = (time, path) => ({
    title: `Registry login failed at ${time}`,
    user_action_required: `Renew the registry token that ${path} uses`,
  });
  const blockers = [key("new", report("0915", "/tmp/a")), resolved("old", 7, report("1740", "/srv/b"))];
  expect(Object.fromEntries(detectRecurrences(blockers, { now: NOW }).flags)).toEqual({
    new: { id: "old", confidence: 0.64 },
  });
});

test("the same error about another resource in another project is not flagged", () => {
  const denied = (id, project, thing) =>
    key(id, { project, title: `Permission denied on ${thing}`, user_action_required: `Grant access to ${thing}` });
  const blockers = [denied("a", "web", "the logs bucket"), denied("b", "shop", "the orders table")];
  expect(detectRecurrences(blockers, { now: NOW }).flags.size).toBe(0);
});

test("the window includes its last moment", () => {
  expect(flagOf([resolved("old", 90)])).toEqual({ id: "old", confidence: 0.82 });
  expect(flagOf([resolved("old", 90.0001)])).toBeUndefined();
});

test.each([{ status: "unresolvable" }, { status: "stale" }, { status: "superseded" }, { status: "resolved" }])(
  "%o with no time of resolution is no candidate",
  (fields) => expect(flagOf([key("old", fields)])).toBeUndefined(),
);

test("exactly 11 points are flagged, and 10 are not", () => {
  expect(flagOf([key("old", { project: "other", category: "Approval needed" })])).toEqual({
    id: "old",
    confidence: 0.5,
  });
  expect(flagOf([key("old", { title: "Other", category: "Approval needed" })])).toBeUndefined();
});

test("a lead of one point clears the flag, and a lead of two keeps it", () => {
  expect(flagOf([resolved("a", 1), resolved("b", 1, { title: "Mail key expired again" })])).toBeUndefined();
  expect(flagOf([resolved("a", 1), resolved("b", 1, { title: "Mail key" })])?.id).toBe("a");
});

test("points past 22 give no lead", () => {
  const same = { tags: ["mail"], where_to_act: "/vault" };
  const blockers = [key("new", same), resolved("a", 1, same), resolved("b", 1, { ...same, project: "other" })];
  expect(detectRecurrences(blockers, { now: NOW }).flags.size).toBe(0);
});

test("with no margin, a tie goes to the latest resolved, then to the lowest ID", () => {
  expect(flagOf([key("a"), resolved("b", 9), resolved("d", 2), resolved("c", 2)], { margin: 0 })?.id).toBe("c");
});

test.each([{}, { version: 0, prints: [1], results: [[22, 0]] }, "text", null])("the memo %j is ignored", (memo) => {
  expect(detectRecurrences([key("new"), resolved("old", 1)], { now: NOW, memo }).flags.get("new")?.id).toBe("old");
});

test("a memo spares the scoring of what has not changed", () => {
  const blockers = [key("new"), resolved("old", 1)];
  const { memo } = detectRecurrences(blockers, { now: NOW });
  const marked = { ...memo, results: memo.results.map((result) => result && [22, result[1]]) };
  const claimed = [{ ...blockers[0], status: "claimed" }, blockers[1]];
  expect(detectRecurrences(claimed, { now: NOW, memo: marked }).flags.get("new")?.confidence).toBe(1);
});
