import { sampleBlocker } from "@blocker/testing";
import { expect, it, vi } from "vitest";
import { buildStatus, renderMasterIndex, renderStatus } from "../src/index.ts";
import { portfolioOf, viewOf } from "./portfolio.ts";
import { linesUnder } from "./reading.ts";

const decision = sampleBlocker({
  id: "BLK-2027-01-01-00-00-00Z-pick-a-region",
  path: "/region.md",
  title: "Pick a region",
  category: "User decision needed",
  user_action_required: "Choose EU or US",
  recommended_choice: "EU",
  where_to_act: "Not applicable.",
  unblocks: ["The launch"],
  source_artifact_path: "/code/app/BLOCKERS.md",
  source_line: 7,
});
const portfolio = portfolioOf([
  decision,
  sampleBlocker({ id: "db", path: "/db.md", project: "web", title: "No database", depends_on_blockers: [decision.id] }),
  sampleBlocker({ id: "done", status: "resolved", depends_on_blockers: [decision.id] }),
  sampleBlocker({
    id: "dns",
    path: "/dns.md",
    status: "claimed",
    claimed_by: "ops",
    claimed_at: "2027-01-02T00:00:00Z",
  }),
]);

it("gives the owner the ask, the recommendation, what it frees and the command", () => {
  expect(buildStatus(portfolio)).toMatchObject({
    open: 3,
    needs_you: {
      total: 1,
      omitted: 0,
      items: [
        {
          ask: "Choose EU or US",
          recommended_choice: "EU",
          where_to_act: null,
          source: "/code/app/BLOCKERS.md:7",
          frees: { total: 1, items: [{ id: "db", title: "No database", project: "web" }] },
          command: "blocker show pick-a-region",
        },
      ],
    },
    agents_can_take: { items: [{ id: "db", waiting_on: { items: [{ id: decision.id }] } }] },
    high_leverage: { items: [{ id: decision.id, depended_on_by_count: 2 }] },
  });
});

it("says the same in Markdown", () => {
  const page = renderStatus(buildStatus(portfolio));
  expect(page).toContain("3 open blockers in 2 projects");
  expect(linesUnder(page, "## Needs you (1)")).toEqual([
    "- **app**: [Pick a region](/region.md) — priority 3 — User decision needed",
    "  - Ask: Choose EU or US",
    "  - Recommended: EU",
    "  - Unblocks: The launch",
    "  - Frees: No database (web)",
    "  - `blocker show pick-a-region`",
  ]);
  expect(linesUnder(page, "## Held by agents (1)")).toEqual([
    "- **app**: [dns](/dns.md) — held by ops — 2027-01-02T00:00:00Z",
  ]);
});

it("is the same whenever it is built between two scans", () => {
  expect(buildStatus({ ...portfolio, now: new Date("2030-01-01T00:00:00Z") })).toEqual(buildStatus(portfolio));
});

it("quotes an odd ID for the shell", () => {
  const [odd] = buildStatus(portfolioOf([sampleBlocker({ id: "a; $(b)" })])).agents_can_take.items;
  expect(odd?.command).toBe("blocker show 'a; $(b)'");
});

it("puts clean projects last, and is partial when one is out of reach", () => {
  const status = buildStatus(portfolioOf([], { projects: [viewOf("app"), { ...viewOf("web"), reachable: false }] }));
  expect(status.partial).toBe(true);
  expect(linesUnder(renderStatus(status), "## Projects (2)")).toEqual([
    "- **web** — /code/web — could not be reached",
    "- **app** ([INDEX](/code/app/.dev/ai/blockers/INDEX.md)) — clean",
  ]);
});

it("cuts long lists, says so, and reads the details of only what it shows", () => {
  const large = portfolioOf(Array.from({ length: 1000 }, (_, n) => sampleBlocker({ id: `b${n}` })));
  const detail = vi.spyOn(large, "detail");
  const status = buildStatus(large);
  renderMasterIndex(large);
  expect(status.agents_can_take).toMatchObject({ total: 1000, omitted: 980 });
  expect(renderStatus(status)).toContain("_(showing 20 of 1000; `blocker list` has the rest)_");
  expect(detail).toHaveBeenCalledTimes(20);
});

it("is partial when a problem may hide a project's only blockers", () => {
  const problems = [{ path: "/code/app/.beads", message: "No export." }];
  expect(buildStatus(portfolioOf([], { projects: [viewOf("app")], problems })).partial).toBe(true);
  expect(buildStatus(portfolioOf([], { projects: [viewOf("ap")], problems })).partial).toBe(false);
});
