import { sampleBlocker } from "@blocker/testing";
import { describe, expect, it } from "vitest";
import { highLeverage, renderMasterIndex } from "../src/index.ts";
import { portfolioOf, viewOf } from "./portfolio.ts";
import { bodyOf, frontMatterOf, linesUnder } from "./reading.ts";

const ACTIVE = "## Projects with active blockers";
const CLEAN = "## Projects clean (no active blockers)";
const LEVERAGE = "## High-leverage blockers (cross-project)";

it("always has its five sections", () => {
  expect(bodyOf(renderMasterIndex(portfolioOf([], { projects: [viewOf("app")] })))).toBe(`# Master Blocker Index

_Last scanned: 2027-01-03T00:00:00Z_

${ACTIVE}

_(none)_

${CLEAN}

- **app** ([INDEX](/code/app/.dev/ai/blockers/INDEX.md)) — last scanned 2027-01-03T00:00:00Z

## User attention needed (unresolvable across all projects)

_(no unresolvable blockers)_

${LEVERAGE}

_(no high-leverage blockers currently)_

## Possible recurrences

_(no possible recurrences)_
`);
});

it("sums the projects, and names only unresolvable blockers", () => {
  const stuck = {
    status: "unresolvable",
    category: "File/input needed",
    unresolvable_reason: "requires_user_input: a logo",
  } as const;
  const index = renderMasterIndex(
    portfolioOf([
      sampleBlocker({ id: "z", project: "Web", ...stuck }),
      sampleBlocker({ id: "quiet-one", project: "Web", priority: 2 }),
      sampleBlocker({ id: "y", project: "api", ...stuck }),
      sampleBlocker({ id: "x", project: "api", ...stuck }),
      sampleBlocker({ id: "quiet-two", project: "api", created_at: "2026-12-31T00:00:00Z" }),
    ]),
  );
  expect(frontMatterOf(index)).toMatchObject({
    totals: { idle: 2, unresolvable: 3, total: 5 },
    totals_partial: false,
    unresolvable_attention_needed: 3,
    oldest_idle_age_hours: 72,
    highest_priority_idle: 2,
  });
  expect(linesUnder(index, ACTIVE)[0]).toBe(
    "- **api** ([INDEX](/code/api/.dev/ai/blockers/INDEX.md)) — idle: 1, claimed: 0, in_progress: 0, unresolvable: 2 — last scanned 2027-01-03T00:00:00Z",
  );
  expect(linesUnder(index, "## User attention needed (unresolvable across all projects)")).toEqual([
    "- **api**: [x](/code/api/.dev/ai/blockers/x.md) — File/input needed — requires_user_input: a logo",
    "- **api**: [y](/code/api/.dev/ai/blockers/y.md) — File/input needed — requires_user_input: a logo",
    "- **Web**: [z](/code/Web/.dev/ai/blockers/z.md) — File/input needed — requires_user_input: a logo",
  ]);
  expect(index).not.toContain("quiet-");
});

it("counts each workstream, and lists the roots of one that has several", () => {
  const blockers = [sampleBlocker({ id: "a", workstream: "api", status: "claimed" }), sampleBlocker({ id: "b" })];
  const projects = [viewOf("app", blockers, { workstreams: [{ name: "api", roots: ["/deploy", "/code/app"] }] })];
  expect(linesUnder(renderMasterIndex(portfolioOf(blockers, { projects })), ACTIVE)).toEqual([
    "- **app** ([INDEX](/code/app/.dev/ai/blockers/INDEX.md)) — last scanned 2027-01-03T00:00:00Z",
    "  - workstream **default**: idle: 1, claimed: 0, in_progress: 0, unresolvable: 0",
    "  - workstream **api**: idle: 0, claimed: 1, in_progress: 0, unresolvable: 0 — covers: /code/app, /deploy",
  ]);
});

it("never calls a project clean that was not read whole", () => {
  const projects = [{ ...viewOf("gone"), reachable: false }, { ...viewOf("new"), scan: null }, viewOf("torn")];
  const problems = [{ path: "/code/torn/.beads", message: "No export." }];
  const index = renderMasterIndex(portfolioOf([], { projects, problems }));
  expect(linesUnder(index, CLEAN)).toEqual(["_(none)_"]);
  expect(linesUnder(index, "## Projects not fully read")).toEqual([
    "- **gone** — /code/gone — could not be reached",
    "- **new** — /code/new — not scanned yet",
    "- **torn** — /code/torn — not fully read",
  ]);
  expect(linesUnder(index, "## Problems")).toEqual(["- [/code/torn/.beads](/code/torn/.beads) — No export."]);
  expect(frontMatterOf(index).totals_partial).toBe(true);
  expect(index).toContain("Totals are partial");
});

describe("high leverage", () => {
  const waiter = (id: string, ...upstream: string[]) => sampleBlocker({ id, depends_on_blockers: upstream });

  it("names the blocker that three projects wait on", () => {
    const sso = sampleBlocker({ id: "BLK-sso", project: "auth", user_action_required: "Ship SSO" });
    const waiters = ["a", "b", "c"].map((project) =>
      sampleBlocker({ id: project, project, depends_on_blockers: [sso.id] }),
    );
    expect(linesUnder(renderMasterIndex(portfolioOf([...waiters, sso])), LEVERAGE)).toEqual([
      "- [BLK-sso](/code/auth/.dev/ai/blockers/sso.md) — **auth** — Ship SSO — unblocks 3 downstream",
    ]);
  });

  it("orders active blockers by dependents, priority, whole hours of age and ID", () => {
    const upstream = [
      sampleBlocker({ id: "b-same-hour", created_at: "2027-01-01T00:10:00Z" }),
      sampleBlocker({ id: "a-same-hour", created_at: "2027-01-01T00:20:00Z" }),
      sampleBlocker({ id: "older", created_at: "2026-01-01T00:00:00Z", status: "claimed" }),
      sampleBlocker({ id: "urgent", priority: 1 }),
      sampleBlocker({ id: "wanted", priority: 5 }),
      sampleBlocker({ id: "escalated", status: "unresolvable" }),
    ];
    const portfolio = portfolioOf([...upstream, waiter("x", ...upstream.map(({ id }) => id)), waiter("y", "wanted")]);
    expect(highLeverage(portfolio).map(({ id }) => id)).toEqual([
      "wanted",
      "urgent",
      "older",
      "a-same-hour",
      "b-same-hour",
    ]);
  });

  it("cuts actions at 80 characters and the list at 20", () => {
    const chain = Array.from({ length: 23 }, (_, n) => ({
      ...waiter(`b${n}`, `b${n + 1}`),
      user_action_required: "word ".repeat(30),
    }));
    const lines = linesUnder(renderMasterIndex(portfolioOf(chain)), LEVERAGE);
    expect(lines[0]?.split(" — ")[2]).toBe(`${"word ".repeat(15)}word…`);
    expect(lines.slice(20)).toEqual([
      "_(showing top 20 of 22 high-leverage blockers; see per-project indexes for the rest)_",
    ]);
  });
});

it("lists active recurrences whose earlier blocker exists, surest and then newest first", () => {
  const flagged = (id: string, recurrence_confidence: number, fields = {}) =>
    sampleBlocker({ id, path: `/${id}.md`, possible_recurrence_of: "old", recurrence_confidence, ...fields });
  const portfolio = portfolioOf([
    sampleBlocker({ id: "old", path: "/old.md", status: "resolved" }),
    flagged("a", 0.5),
    flagged("b", 0.5, { created_at: "2027-01-02T00:00:00Z" }),
    flagged("c", 0.73),
    flagged("done", 0.9, { status: "resolved" }),
    flagged("dangling", 0.9, { possible_recurrence_of: "deleted" }),
  ]);
  expect(linesUnder(renderMasterIndex(portfolio), "## Possible recurrences")).toEqual([
    "- [c](/c.md) — looks similar to [old](/old.md) (resolved) — confidence 0.73",
    "- [b](/b.md) — looks similar to [old](/old.md) (resolved) — confidence 0.50",
    "- [a](/a.md) — looks similar to [old](/old.md) (resolved) — confidence 0.50",
  ]);
});
