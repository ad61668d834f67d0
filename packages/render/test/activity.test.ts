import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { buildStatus, countActivity } from "../src/index.ts";
import { portfolioOf } from "./portfolio.ts";

it("counts what was opened and resolved on each of the last 30 days, and nothing outside them", () => {
  const { from, opened, resolved } = countActivity(
    [
      { status: "resolved", created_at: "2027-01-01T00:00:00Z", resolved_at: "2027-01-30T23:59:59Z" },
      { status: "resolved", created_at: "2026-12-31T23:59:59Z", resolved_at: "2027-01-30T00:00:00Z" },
      { status: "superseded", created_at: "2027-01-02T12:00:00Z", resolved_at: "2027-01-03T00:00:00Z" },
      { status: "idle", created_at: "2027-01-31T00:00:00Z", resolved_at: null },
      { status: "resolved", created_at: null, resolved_at: null },
    ],
    new Date("2027-01-30T09:00:00Z"),
  );
  expect(from).toBe("2027-01-01");
  expect(opened).toEqual([1, 1, ...Array(28).fill(0)]);
  expect(resolved).toEqual([...Array(29).fill(0), 2]);
});

it("gives a recurrence the earlier fix only while that one is resolved", () => {
  const again = sampleBlocker({ id: "again", possible_recurrence_of: "old", recurrence_confidence: 0.7 });
  const fixWhen = (status) =>
    buildStatus(portfolioOf([again, sampleBlocker({ id: "old", status, resolution: "Pruned\nthe logs" })])).recurrences
      .items[0].fix;
  expect(fixWhen("resolved")).toBe("Pruned the logs");
  expect(fixWhen("idle")).toBeNull();
});
