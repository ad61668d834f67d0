import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { renderProjectIndex } from "../src/index.ts";
import { NOW, SCAN, viewOf } from "./portfolio.ts";
import { bodyOf, frontMatterOf, headingsOf, linesUnder } from "./reading.ts";

const blockers = [
  sampleBlocker({ id: "BLK-c", title: "Old key", status: "resolved", priority: 1, created_at: "2026-01-01T00:00:00Z" }),
  sampleBlocker({ id: "BLK-b", title: "No disk", user_action_required: "Add a disk", external_dirs: ["/a", "/b"] }),
  sampleBlocker({ id: "BLK-a", title: "No DNS", priority: 2, created_at: "2027-01-02T00:30:00Z" }),
  sampleBlocker({ id: "BLK-d", title: "No runner", status: "in_progress", claimed_by: "ci-agent" }),
];

it("counts the blockers in its front matter", () => {
  expect(frontMatterOf(renderProjectIndex(viewOf("app", blockers), NOW))).toEqual({
    type: "blocker-project-index",
    project: "app",
    project_path: "/code/app",
    last_scanned_at: SCAN.at,
    last_cataloger_id: SCAN.id,
    schema_version: 1,
    totals: { idle: 2, claimed: 0, in_progress: 1, resolved: 1, unresolvable: 0, stale: 0, superseded: 0, total: 4 },
    oldest_idle_age_hours: 48,
    highest_priority_idle: 2,
    all_resolved: false,
    workstreams_present: false,
  });
});

it("has one list for each status in use, most urgent first", () => {
  expect(bodyOf(renderProjectIndex(viewOf("app", blockers), NOW))).toBe(`# Blockers — app

_Last scanned: 2027-01-03T00:00:00Z_

## Idle

- [BLK-a](/code/app/.dev/ai/blockers/a.md) — priority 2 — Unknown blocker — No DNS
- [BLK-b](/code/app/.dev/ai/blockers/b.md) — priority 3 — Unknown blocker — No disk — Add a disk (spans: /a, /b)

## In progress

- [BLK-d](/code/app/.dev/ai/blockers/d.md) — priority 3 — Unknown blocker — No runner — held by ci-agent

## Resolved

- [BLK-c](/code/app/.dev/ai/blockers/c.md) — priority 1 — Unknown blocker — Old key
`);
});

it("is written for a project with no blockers", () => {
  const index = renderProjectIndex(viewOf("app"), NOW);
  expect(frontMatterOf(index)).toMatchObject({ all_resolved: true, oldest_idle_age_hours: null });
  expect(bodyOf(index)).toBe("# Blockers — app\n\n_Last scanned: 2027-01-03T00:00:00Z_\n");
});

it("depends neither on the order of the blockers nor, after a scan, on the time", () => {
  const later = new Date("2028-01-01T00:00:00Z");
  expect(renderProjectIndex(viewOf("app", blockers.toReversed()), later)).toBe(
    renderProjectIndex(viewOf("app", blockers), NOW),
  );
});

it("counts ages from now when there was no scan, and never below zero", () => {
  const unscanned = renderProjectIndex({ ...viewOf("app", blockers), scan: null }, NOW);
  expect(frontMatterOf(unscanned)).toMatchObject({ last_scanned_at: null, oldest_idle_age_hours: 9 * 24 });
  const newer = viewOf("app", [sampleBlocker({ id: "a", created_at: "2027-01-09T00:00:00Z" })]);
  expect(frontMatterOf(renderProjectIndex(newer, NOW)).oldest_idle_age_hours).toBe(0);
});

it("groups by workstream, with the default first", () => {
  const mixed = ["Web", null, "api", "default"].map((workstream, n) => sampleBlocker({ id: `b${n}`, workstream }));
  const index = renderProjectIndex(viewOf("app", mixed, { workstreams: [{ name: "ops", roots: ["/ops"] }] }), NOW);
  const groups = headingsOf(index).filter((heading) => heading.startsWith("## "));
  expect(groups).toEqual(["default", "api", "ops", "Web"].map((name) => `## Workstream: ${name}`));
  expect(linesUnder(index, "### Idle")).toHaveLength(2);
  expect(frontMatterOf(index)).toMatchObject({ workstreams_present: true, totals: { total: 4 } });
});

it("stays flat with one workstream", () => {
  const view = viewOf("app", [sampleBlocker({ id: "a", workstream: "api" })], {
    workstreams: [{ name: "api", roots: [] }],
  });
  expect(headingsOf(renderProjectIndex(view, NOW))).toEqual(["# Blockers — app", "## Idle"]);
});
