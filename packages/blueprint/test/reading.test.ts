import { describe, expect, test } from "vitest";
import { parseBlueprint, withEntry } from "../src/index.ts";
import { documentsOf, type Texts } from "./support.ts";

const read = (texts: Texts) => parseBlueprint(documentsOf(texts));
const items = (texts: Texts) =>
  read(texts)
    .statements.filter(({ kind }) => kind !== "passage")
    .map(({ id, title, line }) => `${id}|${title}|${line}`);

describe("the vision", () => {
  test.each([
    ["lists", "# V\n## Goals\n1. Sell books\n## Non-Goals\n- Music\n", 3, 5],
    [
      "front matter, a BOM and CRLF",
      "\ufeff---\r\nv: 1\r\n---\r\n## 🎯 OUR GOALS\r\n* Sell books\r\n## Anti-goals\r\n+ Music\r\n",
      5,
      7,
    ],
    ["headings", "# V\n## Objectives\n### 1. Sell books\nCheaply.\n## What we won't do\n### Music\nToo hard.\n", 3, 6],
    ["bold lines", "# V\n\n**Goals**\n\n- Sell books\n\n**Out of scope:**\n\n- Music\n", 5, 9],
    [
      "tables",
      "## Goals\n| # | Goal |\n|-|-|\n| 1 | Sell books |\n## Non-goals\n| What | Why |\n|-|-|\n| Music | Hard |\n",
      4,
      8,
    ],
    ["columns", "## Scope\n| In scope | Out of scope |\n|-|-|\n| Sell books | Music |\n", 4, 4],
    ["labels", "Goals: Sell books\n\nNon-goals: Music\n", 1, 3],
    [
      "groups and lead-ins",
      "# Goals\nThis year we will:\n### Soon\n- Sell books\n# Limits\nWe will not:\n- Music\n",
      4,
      7,
    ],
  ])("in %s", (_, vision, goal, nonGoal) => {
    expect(items({ vision })).toEqual([`Goal 1|Sell books|${goal}`, `Non-goal 1|Music|${nonGoal}`]);
  });

  test.each([
    "NON-GOALS",
    "## Non-aims",
    "## Outside our remit",
    "## We're not here to",
    "## What we leave to others",
    "## Things we decided against",
    "## Deliberately left out",
  ])("%j opens the non-goals", (heading) => {
    expect(items({ vision: `# V\n${heading}\n- Music\n` })).toEqual(["Non-goal 1|Music|3"]);
  });

  test("comments and code are no items, and secrets are redacted", () => {
    const vision = `## Goals\n<!--\n- Old\n-->\n\`\`\`\n- Code\n\`\`\`\n- Rotate ghp_${"a1".repeat(15)}\n`;
    expect(items({ vision })).toEqual(["Goal 1|Rotate [redacted]|8"]);
  });
});

test.each([
  "### HC-001: No Flash\n**Rationale:** Never again.\n### SC-002 - Avoid popups\n",
  "- **HC-001**: No Flash\n\n- [SC-002] Avoid popups\n",
  "HC-001: No Flash\nWhy: never again\nSC-002: Avoid popups\n",
  "| ID | Rule |\n|-|-|\n| HC-001 | No Flash |\n| `SC-002` | Avoid popups |\n",
  "### HC-001\nNo Flash\n### SC-002\n**Rule**: Avoid popups\n",
])("constraints in %j", (constraints) => {
  expect(read({ constraints }).statements).toMatchObject([
    { kind: "hard", id: "HC-001", title: "No Flash", details: [], file: "blueprint/constraints.md" },
    { kind: "soft", id: "SC-002", title: "Avoid popups" },
  ]);
});

test.each([
  ["## ADR-1: Use X\n", "accepted"],
  ["## ADR-1: Use X\n- **Status**: Superseded by [ADR-2](#adr-2)\n", "superseded"],
  ["## ADR-1: Use X\n### Status\nDEPRECATED\n", "superseded"],
  ["## ADR-1: Use X (superseded by ADR-2)\n", "superseded"],
  ["## ~~ADR-1: Use X~~\n", "superseded"],
  ["## ADR-1: Use X\n## ADR-2: Use Y\n**Supersedes:** ADR-001\n", "superseded"],
  ["## ADR-1: Use X\nStatus: Accepted\nSuperseded by: -\n", "accepted"],
  ["- ADR-1: Use X — Rejected\n", "rejected"],
  ["- ADR-1: Use X. Status: proposed\n", "proposed"],
  ["- ADR-1 (superseded): Use X\n", "superseded"],
  ["## ADR-1: Use X\n| Field | Value |\n|-|-|\n| Status | Proposed |\n", "proposed"],
  ["## ADR-1: Use X\n**Date:** 2026-01-01 | **Status:** Superseded\n", "superseded"],
])("the status of %j is %s", (architecture, status) => {
  expect(read({ architecture }).statements[0]).toMatchObject({ kind: "adr", id: "ADR-1", status });
});

test.each([
  ["## ADR-1: Use X\nSuperseded by ADR-3. It drifted.\n", "superseded"],
  ["## ADR-1: Use X\n**Superseded** by ADR-3. It drifted.\n", "superseded"],
  ["## ADR-1: Use X\n> Deprecated, March 2026\n\nIt drifted.\n", "superseded"],
  ["## ADR-A: Use X\nStatus: superseded (see ADR-C)\n\nIt drifted.\n", "superseded"],
  ["## ADR-1 · Use X · SUPERSEDED by ADR-3\nIt drifted.\n", "superseded"],
  ["## Decision 1. Use X (replaced by Decision 3)\nIt drifted.\n", "superseded"],
  ["## Use X\n_Superseded by 3._ It drifted.\n", "superseded"],
  ["## Superseded\n### ADR-1: Use X\nIt drifted.\n", "superseded"],
  ["- **ADR-1: Use X** — _superseded by ADR-4_. It drifted.\n", "superseded"],
  ["- ADR-1 [superseded → ADR-3] Use X\n  - It drifted.\n", "superseded"],
  ["| # | Status | Decision | Text |\n|-|-|-|-|\n| 1 | rejected | Use X | |\n", "rejected", []],
  ["## ADR-1: Use X\nAccepted. It drifted.\n", "accepted"],
  ["## ADR-1: Use X\nRejected jobs are kept.\n", "accepted", ["Rejected jobs are kept."]],
  ["## ADR-1: Use X\nADR-0 was superseded by ADR-1.\n", "accepted", ["ADR-0 was superseded by ADR-1."]],
  ["## ADR-1: Use X\nJobs are new, rejected, or done.\n", "accepted", ["Jobs are new, rejected, or done."]],
  ["## ADR-1: Use X\nIt ousts Y (deprecated).\n", "accepted", ["It ousts Y (deprecated)."]],
  ["## ADR-1: Use X\nIt is fast. Rejected: Y, Z.\n", "accepted", ["It is fast. Rejected: Y, Z."]],
  ["## ADR-1: Use X\nY was tried (rejected: slow).\n", "accepted", ["Y was tried (rejected: slow)."]],
])("a status with no label, in %j, is %s", (architecture, status, details = ["It drifted."]) => {
  expect(read({ architecture }).statements).toMatchObject([{ kind: "adr", title: "Use X", status, details }]);
});

test.each([
  "## Hard\nHC-1) No Flash,\never.\nHC-2) No popups\n",
  "## Hard\nHC-1 No Flash,\never.\nHC-2 No popups\n",
  "## Hard\r\nR1. No Flash,\r\never.\r\nR2. No popups\r\n",
  "## Hard\rHC-1) No Flash,\rever.\rHC-2) No popups\r",
  "## Hard\n2.1 No Flash,\never.\n2.2 No popups\n",
])("numbered lines that Markdown would run together, in %j", (constraints) => {
  expect(read({ constraints }).statements).toMatchObject([
    { kind: "hard", title: "No Flash, ever.", line: 2 },
    { kind: "hard", title: "No popups", line: 4 },
  ]);
});

test("a decision with no ID is known by its parts", () => {
  const architecture = "# A\n## 1. Queue\n### Context\nNo budget.\n### Decision\nUse Kafka.\n";
  expect(read({ architecture }).statements).toMatchObject([
    { kind: "adr", title: "Queue", details: ["Use Kafka."], line: 2 },
  ]);
});

describe("the changelog", () => {
  const SHAPES = [
    "---\nlast_entry: 2027-01-04\n---\n# Log\n## ENTRY-005: Go to Svelte\n- **Date**: 2027-01-04\n- **Type**: pivot\n- **Severity**: major\n- **Affected Work Orders**: WO-3, WO-9\n",
    "### [ENTRY-005] 2027/1/4 — Go to Svelte\r\n**Change type:** Pivot\r\n**Severity:** MAJOR\r\n\r\n**Affected WOs:**\r\n- WO-3 (gone)\r\n- WO-9\r\n",
    "- ENTRY-005 (2027-01-04, pivot, major): Go to Svelte. Affects: WO-3, WO-9\n",
    "| ID | Date | Type | Severity | Summary | Affected |\n|-|-|-|-|-|-|\n| ENTRY-005 | 2027-01-04 | pivot | major | Go to Svelte | WO-3; WO-9 |\n",
    "## 2027-01-04 - ENTRY-005\nType: pivot | Severity: major\nSummary: Go to Svelte\n#### Affected work orders\nWO-3 and WO-9\n",
  ];

  test.each(SHAPES)("reads %j", (changelog) => {
    const summary = expect.stringMatching(/^Go to Svelte\.?$/);
    expect(read({ changelog }).changes).toMatchObject([
      { id: "ENTRY-005", date: "2027-01-04", type: "pivot", severity: "major", summary, affected: ["WO-3", "WO-9"] },
    ]);
  });

  test.each(SHAPES)("adds an entry to %j, and keeps the old one", (text) => {
    const pivot = {
      summary: "Drop *music*\n## ENTRY-9",
      type: "contraction",
      severity: "minor",
      affected: ["WO-1"],
      documents: [],
    } as const;
    const added = withEntry(
      { file: "c.md", text },
      { ...pivot, affected: ["WO-1"], documents: [] },
      new Date("2027-01-05"),
    );
    const [entry, old] = read({ changelog: added.text }).changes;
    expect(entry).toMatchObject({
      id: "ENTRY-006",
      type: "contraction",
      severity: "minor",
      affected: ["WO-1"],
      date: "2027-01-05",
    });
    expect({ ...old, line: 0 }).toEqual({ ...read({ changelog: text }).changes[0], line: 0 });
  });

  test("tells entries without an ID apart by their text", () => {
    const { changes } = read({ changelog: "- 2027-01-04: Drop music\n- 2027-01-04: Drop films\n" });
    expect(new Set(changes.map(({ id }) => id)).size).toBe(2);
  });

  test.each([
    ["---\nlast_entry: [oops\n---\n", /invalid YAML/],
    ["---\nlast_entry: 2027-01-04\n", /not closed/],
    ["## ENTRY-1: a\n## ENTRY-001: b\n", /Line 2: ENTRY-001 is the ID of two/],
    ["## ENTRY-1: a\nType: banana\nSeverity: huge\n", /Line 1: the entry has no known type/],
    ["## ENTRY-1\n", /no known type/],
  ])("is corrupt as %j", (changelog, fault) => {
    expect(read({ changelog, vision: "## Goals\n- Sell" })).toMatchObject({
      changelogFault: expect.stringMatching(fault),
      statements: [{ title: "Sell" }],
    });
  });
});
