import { expect, test } from "vitest";
import { DEFAULT_TUNABLES, readTunables } from "../src/index.ts";

test("unset and empty variables give the defaults", () => {
  expect(readTunables({ BLOCKER_DETECTOR_MARGIN: " " })).toEqual({
    tunables: { windowDays: 90, threshold: 0.5, margin: 0.05 },
    notes: [],
  });
});

test("each variable sets its tunable", () => {
  const env = { BLOCKER_DETECTOR_WINDOW_DAYS: "30", BLOCKER_DETECTOR_THRESHOLD: " .7 ", BLOCKER_DETECTOR_MARGIN: "0" };
  expect(readTunables(env)).toEqual({ tunables: { windowDays: 30, threshold: 0.7, margin: 0 }, notes: [] });
});

test.each([
  ["BLOCKER_DETECTOR_WINDOW_DAYS", "0"],
  ["BLOCKER_DETECTOR_WINDOW_DAYS", "1.5"],
  ["BLOCKER_DETECTOR_WINDOW_DAYS", "30d"],
  ["BLOCKER_DETECTOR_THRESHOLD", "1.01"],
  ["BLOCKER_DETECTOR_THRESHOLD", "0,7"],
  ["BLOCKER_DETECTOR_MARGIN", "-0.1"],
])("%s=%s falls back, with a note", (name, value) => {
  expect(readTunables({ [name]: value })).toEqual({
    tunables: DEFAULT_TUNABLES,
    notes: [expect.stringContaining(`${name} is "${value}"`)],
  });
});
