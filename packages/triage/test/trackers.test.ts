import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  parseBacklogTask,
  parseBeadsLine,
  parseWorkOrderFile,
  parseWorkOrderList,
  parseWorkOrderTables,
  trackerFindings,
} from "../src/trackers/index.ts";

const findingsOf = (...issues: object[]) =>
  trackerFindings(
    "beads",
    issues.flatMap((issue) => parseBeadsLine(JSON.stringify(issue), 1) ?? []).map((item) => ({ ...item, file: "f" })),
  );
const blocked = (fields: object, ...others: object[]) =>
  findingsOf({ id: "bd-1", title: "Tidy the importer", status: "blocked", ...fields }, ...others)[0];
const waitsOn = (...ids: string[]) => ({ dependencies: ids.map((id) => ({ type: "blocks", depends_on_id: id })) });

test("tags come from an item's title and reason, not from what its description mentions", () => {
  const item = { title: "Renew the DNS zone", description: "The old script was in Python." };
  expect(blocked(item)?.tags).toEqual(["dns"]);
  expect(blocked({ ...item, notes: "Blocked on the Cloudflare login." })?.tags).toEqual(["dns", "cloudflare"]);
});

describe("a Beads status typed by hand", () => {
  const stateOf = (status: string) => parseBeadsLine(JSON.stringify({ id: "bd-1", status }), 1)?.state;

  test.each([
    ["blocked.", "blocked"],
    ["Blocked on legal", "blocked"],
    ["closed.", "finished"],
    ["unblocked", "open"],
    ["booked", "open"],
    ["pending_review", "open"],
  ])("%j is %s", (status, state) => {
    expect(stateOf(status)).toBe(state);
  });

  test.each(["blokced", "bloked", "blockd", "block"])("%j is refused", (status) => {
    expect(() => stateOf(status)).toThrow(`its "status" is "${status}"`);
  });
});

describe("the reason for a block", () => {
  test.each([
    [{ notes: "Half done. Blocked by a missing\n`SENTRY_DSN`." }, "Blocked by a missing SENTRY_DSN."],
    [{ notes: "Legal has to sign the contract." }, "Legal has to sign the contract."],
    [{ notes: "**Blocked:** no test account\n**To unblock:** Invite the bot." }, "Invite the bot."],
    [{ description: "Split it up.\n\n## Blocker\n\n- The vendor is down" }, "The vendor is down"],
    [{ description: "Split it up.\n\nWaiting for the new schema." }, "Waiting for the new schema."],
    [{ description: "# GOAL\n\nSplit it up. Then test.\n\nBlockers: none" }, "Split it up."],
    [{ description: "# BACKGROUND\n\n**Module:** importer\n\n```\nblocked = true\n```" }, "Tidy the importer"],
    [{ notes: "No longer blocked on CI.\n\nProgress:\n- two files" }, "Tidy the importer"],
  ])("%j asks %j", (fields, action) => {
    expect(blocked(fields)?.action).toBe(action);
  });

  test("the latest comment comes before the notes", () => {
    const comments = [
      { text: "Waiting for the logo.", created_at: "2026-01-02T01:00:00-08:00" },
      { text: "Waiting for the copy.", created_at: "2026-01-02T05:00:00Z" },
    ];
    expect(blocked({ comments, notes: "Waiting for a decision." })?.because).toBe("Waiting for the logo.");
  });

  test("none is admitted", () => {
    expect(blocked({})?.because).toBe("It is marked blocked, with no reason given.");
  });

  test("the category follows the cause rather than the job", () => {
    const title = "Add the billing page";
    expect(blocked({ title, notes: "Needs an API key." })?.category).toBe("Credential/API key needed");
    expect(blocked({ title, ...waitsOn("bd-2") })?.category).toBe("Unknown blocker");
    expect(blocked({ title: "Get an API key" })?.category).toBe("Credential/API key needed");
  });
});

describe("an item among others", () => {
  test("it names the open items on both sides", () => {
    const dependencies = [
      ...waitsOn("bd-2", "bd-3", "bd-1").dependencies,
      { type: "parent-child", depends_on_id: "bd-4" },
    ];
    const finding = blocked(
      { dependencies, notes: "Blocked by bd-2" },
      { id: "bd-2", title: "Pick a parser" },
      { id: "bd-3", status: "closed", ...waitsOn("bd-1") },
      { id: "bd-4", title: "Release", ...waitsOn("bd-1") },
    );
    expect(finding).toMatchObject({
      because: "Blocked by bd-2. Waiting on bd-2: Pick a parser.",
      waitsOn: ["bd-2"],
      unblocks: ["bd-4: Release"],
      hints: [],
    });
  });

  test("it says when everything it waited on is finished", () => {
    expect(blocked(waitsOn("bd-2"), { id: "bd-2", status: "closed" })).toMatchObject({
      because: "The items it depends on are finished (bd-2).",
      recommended: expect.stringContaining("no longer blocked"),
    });
  });

  test("a wait on another project is a hint", () => {
    expect(blocked(waitsOn("external:ledger:csv-feed"))).toMatchObject({
      hints: ["ledger csv-feed"],
      waitsOn: [],
      category: "External project/team dependency",
    });
  });

  test("a reason gives hints only about work outside the tracker", () => {
    expect(blocked({ notes: "Waiting on the ledger CSV feed." })?.hints).toEqual([
      expect.stringContaining("ledger CSV feed"),
    ]);
    expect(blocked({ notes: "Kim has the file. Waiting for her changes." })?.hints).toEqual([]);
    expect(blocked({ notes: "Blocked by the dependency bd-2" }, { id: "bd-2" })).toMatchObject({
      hints: [],
      category: "Unknown blocker",
    });
  });

  test("Beads priorities 0 to 4 become 1 to 5, and a missing one is 0", () => {
    expect([undefined, 0, 2, 4, 9].map((priority) => blocked({ priority })?.priority)).toEqual([1, 1, 3, 5, 3]);
  });

  test("fields of any type give one finding", () => {
    const names = ["title", "description", "notes", "comments", "labels", "dependencies", "priority", "updated_at"];
    const edges = fc.array(fc.record({ type: fc.jsonValue(), depends_on_id: fc.jsonValue(), text: fc.jsonValue() }));
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...names), fc.oneof(fc.jsonValue(), edges)), (fields) => {
        expect(blocked(fields)?.action).toMatch(/^\S.*$/);
      }),
    );
    expect(blocked({ dependencies: [{ type: { toString: 1 } }] })?.waitsOn).toEqual([]);
  });
});

describe("Backlog.md tasks", () => {
  const parse = (fields: string, body = "") =>
    parseBacklogTask("task-1 - A.md", `---\nid: task-1\n${fields}\n---\n${body}`);

  test.each([
    ["status: ' 🚫 BLOCKED '", "blocked"],
    ["labels: [ui, 'status:blocked']", "blocked"],
    ["labels: blocked-by-legal", "blocked"],
    ["status: Unblocked", "open"],
    ["labels: [blocker, release-blocker, not-blocked, blocking]", "open"],
  ])("%s is %s", (fields, state) => {
    expect(parse(fields)?.state).toBe(state);
  });

  test.each(["assignee: @sam", "assignee: [@sam, '@kim', a@b.c]\r", "reporter: @sam\nassignee:\n  - @kim"])(
    "%j is read",
    (fields) => {
      expect(parse(`${fields}\npriority: High`)?.priority).toBe(2);
    },
  );

  test("a task without front matter is read by its labels", () => {
    const text = "# Export to CSV\n\n**Status:** Blocked  \n**Priority:** Low\n";
    expect(parseBacklogTask("task-012.1 - Export.md", text)).toMatchObject({
      key: "TASK-12.1",
      state: "blocked",
      priority: 4,
    });
  });

  test("dependencies that are no list count as none", () => {
    expect(parse("dependencies: task-2")?.dependencies).toEqual([]);
  });

  test("the reason comes from the last comment, else the notes", () => {
    const notes =
      "## Description\n\nDo it.\n\n## Implementation Notes\n\n<!-- SECTION:NOTES:BEGIN -->\nThe key has expired.\n<!-- SECTION:NOTES:END -->\n";
    const comment = (text: string) => `author: @sam\ncreated: 2026-01-01 10:00\n---\n${text}\n---\n`;
    const comments = `<!-- COMMENTS:BEGIN -->\n${comment("Waiting on A.")}\n${comment("Waiting on B.")}<!-- COMMENTS:END -->`;
    expect(parse("status: Blocked", notes)?.account).toMatchObject({
      reason: "The key has expired.",
      summary: "Do it.",
    });
    expect(parse("status: Blocked", notes + comments)?.account?.reason).toBe("Waiting on B.");
  });
});

describe("work orders", () => {
  test.each([
    "- {id: WO-1, status: blocked}",
    "version: 2\nowners: [sam]\norders:\n  - {ID: WO-1, Status: Blocked}\n  -",
  ])("the list in %j", (text) => {
    expect(parseWorkOrderList(text)).toMatchObject({ items: [{ id: "WO-1", state: "blocked" }], faults: [] });
  });

  test("an empty index is fine, and another shape is named", () => {
    for (const text of ["", "work_orders:", "work_orders: []"])
      expect(parseWorkOrderList(text)).toEqual({ items: [], faults: [] });
    expect(parseWorkOrderList("- title: A").faults).toEqual(["Entry 1 has no `id`."]);
    for (const text of ["just words", "next:\nWO-1: {status: blocked, tags: []}"]) {
      expect(() => parseWorkOrderList(text)).toThrow("Expected a list");
    }
  });

  test("table cells lose their markup, and empty rows are no orders", () => {
    const table =
      "## Blocked\n\n| **wo id** | Title | Blocker |\n|-|-|-|\n| [WO-2](a.md) | A \\| B | WO-01, WO-3 |\n| | | |\n| _None_ | - | - |\n";
    expect(parseWorkOrderTables(table).items).toMatchObject([
      { id: "WO-2", title: "A | B", state: "blocked", line: 5, dependencies: ["WO-1", "WO-3"] },
    ]);
  });

  test("a table of blocked orders without IDs is named", () => {
    expect(parseWorkOrderTables("## Blocked\n| What |\n|-|\n| Invoices |").faults).toEqual([
      expect.stringContaining("Line 4"),
    ]);
  });

  test.each([
    ["WO-API-014.md", "---\ntitle: Ship it\nstatus: blocked\nblocked_reason: No key\n---\n"],
    [
      "2026-05-04-03-36-11Z-WO-API-014-ship.md",
      "# Ship it\n\n- **Status:** BLOCKED (No key)\n- **Reason:** Sales asked",
    ],
    ["WO-API-014-2-step.md", "# WO-API-014: Ship it\n\n## Status\n\nBlocked\n\n## Blocked reason\n\nNo key"],
    [
      "ship.md",
      "# Work Order: Ship it\n\n| Field | Value |\n|-|-|\n| ID | WO-API-014 |\n| Status | Blocked - No key |",
    ],
  ])("the file %s", (name, text) => {
    expect(parseWorkOrderFile(name, text)).toMatchObject({
      id: "WO-API-014",
      title: "Ship it",
      state: "blocked",
      account: { reason: "No key" },
    });
  });
});
