import { expect, it } from "vitest";
import { eventsOf } from "../page/data/events.ts";

it("tells a history in order, with each attempt once and hand-written lines where they stood", () => {
  const attempt = (timestamp, notes) => ({ timestamp, agent: "ops", outcome: "failed", notes });
  const blocker = {
    created_at: "2027-01-01T00:00:00Z",
    attempts: [attempt("2027-01-02T00:00:00Z", "the mirror"), attempt("2027-01-03T09:00:00Z", "the proxy")],
  };
  const log = ["2027-01-03T09:00:00Z — ops noted: the proxy", "Asked Sam", "2027-01-04: It works"];
  expect(eventsOf(blocker, log)).toEqual([
    { time: "2027-01-01T00:00:00Z", text: "Opened" },
    { time: "2027-01-02T00:00:00Z", text: "ops tried (failed): the mirror" },
    { time: "2027-01-03T09:00:00Z", text: "ops noted: the proxy" },
    { time: null, text: "Asked Sam" },
    { time: "2027-01-04T00:00:00Z", text: "It works" },
  ]);
});
