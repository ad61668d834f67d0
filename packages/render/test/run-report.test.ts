import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { renderRunReport } from "../src/index.ts";
import { NO_CHANGES, portfolioOf, runOf } from "./portfolio.ts";
import { linesUnder } from "./reading.ts";

const LINKER = "## Cross-project dependency linker";
const portfolio = portfolioOf([
  sampleBlocker({ id: "a", path: "/a.md", project: "auth" }),
  sampleBlocker({
    id: "b",
    path: "/b.md",
    depends_on_blockers: ["a"],
    possible_recurrence_of: "c",
    recurrence_confidence: 0.6,
  }),
  sampleBlocker({ id: "c", path: "/c.md", status: "resolved" }),
]);

it("has every section, in order, when there is nothing to say", () => {
  expect(renderRunReport(runOf(), portfolioOf([]))).toBe(`# Blocker Catalog Summary — 2027-01-03-00-00-00Z

- **Cataloger run ID:** cataloger-2027-01-03-00-00-00Z
- **Scan started:** 2027-01-03T00:00:00Z
- **Scan ended:** 2027-01-03T00:00:01Z
- **Projects registered:** 1
- **Projects scanned:** 1
- **Projects skipped:** 0

## Projects scanned

- **app** — /code/app — new: 0, updated: 0, transitioned-stale: 0, released-claims: 0

## Master totals

- idle: 0
- claimed: 0
- in_progress: 0
- resolved: 0
- unresolvable: 0
- stale: 0
- total: 0
- unresolvable_attention_needed: 0
- oldest_idle_age_hours: null
- highest_priority_idle: null

${LINKER}

_(no dependency_hints in catalog)_

## Possible recurrences flagged

_(no recurrences flagged)_

## User attention highlights

_(no unresolvable blockers)_

## Master index

- /home/.dev/ai/blockers/MASTER-INDEX.md

## Notes

_(none)_
`);
});

it("breaks a project down only when it has several workstreams", () => {
  const api = { name: "api", new: 1, updated: 2, stale: 3, released: 4, resolved: 0 };
  const projects = [
    { ...api, name: "one", path: "/one", workstreams: [api] },
    { ...api, name: "two", path: "/two", workstreams: [api, { name: "default", ...NO_CHANGES }] },
  ];
  expect(linesUnder(renderRunReport(runOf({ projects }), portfolio), "## Projects scanned")).toEqual([
    "- **one** — /one — new: 1, updated: 2, transitioned-stale: 3, released-claims: 4",
    "- **two** — /two — new: 1, updated: 2, transitioned-stale: 3, released-claims: 4",
    "  - workstream **default**: new: 0, updated: 0, transitioned-stale: 0, released-claims: 0",
    "  - workstream **api**: new: 1, updated: 2, transitioned-stale: 3, released-claims: 4",
  ]);
});

it("reports the linker's counts and the recurrences", () => {
  const linker = { hints: 3, resolved: 3, forwardWrites: 2, reverseWrites: 1, unresolved: [] };
  const report = renderRunReport(runOf({ linker }), portfolio);
  expect(linesUnder(report, LINKER)).toEqual([
    "- Hints processed: 3",
    "- Hints resolved (confident match): 3",
    "- Hints unresolved: 0",
    "- Bundles with depends_on_blockers writes: 2",
    "- Bundles with depended_on_by recompute: 1",
    "- Dangling forward edges dropped: 0",
    "- High-leverage blockers (depended_on_by_count > 0): 1",
  ]);
  expect(linesUnder(report, "### Unresolved hints")).toEqual(["_(all hints resolved confidently)_"]);
  expect(linesUnder(report, "## Possible recurrences flagged")).toEqual([
    "- **app**: [b](/b.md) — looks similar to [c](/c.md) (resolved) — confidence 0.60",
  ]);
});

it("lists unresolved hints with their candidates", () => {
  const unresolved = [
    { source: "b", hint: "Needs auth", fromMap: false, candidates: [{ id: "a", project: "auth", score: 3 }] },
    { source: "b", hint: "Needs the IdP", fromMap: true, candidates: [] },
  ];
  const report = renderRunReport(runOf({ linker: { ...runOf().linker, hints: 2, unresolved } }), portfolio);
  expect(linesUnder(report, "### Unresolved hints")).toEqual([
    '- **app** [b](/b.md) — hint: "Needs auth"',
    "  - candidate 1: [a](/a.md) — auth — score 3",
    '- **app** [b](/b.md) — hint: "Needs the IdP" — memory-derived unresolved dependency',
  ]);
});

it("notes what the fixed sections cannot say", () => {
  const orphan = sampleBlocker({ id: "a", possible_recurrence_of: "gone", recurrence_confidence: 0.6 });
  const projects = [{ name: "app", path: "/app", workstreams: [], ...NO_CHANGES, resolved: 2 }];
  const report = renderRunReport(
    runOf({ projects, notes: ["Skipped web."] }),
    portfolioOf([orphan], { partial: true }),
  );
  expect(linesUnder(report, "## Notes")).toEqual([
    "- Skipped web.",
    "- app: 2 blockers resolved at the source.",
    "- a is flagged as a recurrence of gone, which was not found.",
    "- Totals are partial: some projects or files could not be read.",
  ]);
});
