import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { patrolIn, verdicts } from "./org.ts";
import { bead, DAY, homeWith, iso, jsonl } from "./projects.ts";

const EXPORT = "shop/.beads/issues.jsonl";
const done = bead("done", "closed");
const started = (fields, id = "a") => bead(id, "in_progress", fields);
const blocks = (...ids) => ({ deps: Object.fromEntries(ids.map((id) => [id, "blocks"])) });
const childOf = (id) => ({ deps: { [id]: "parent-child" } });
const fresh = { updated_at: iso(60) };

test.each([
  ["in progress and silent", [started(), bead("b", "hooked")], ["supervision-dark a", "supervision-dark b"]],
  [
    "recently updated or commented on",
    [started(fresh), started({ comments: [{ id: 1, created_at: iso(60) }] }, "b")],
    [],
  ],
  [
    "backlog, closed, deferred and deleted",
    [bead("a", "open", blocks("b")), bead("b", "open"), done, bead("c", "deferred"), bead("d", "tombstone")],
    [],
  ],
  [
    "not ordinary work",
    [started({ ephemeral: true }), started({ issue_type: "agent" }, "b"), started({ pinned: true }, "c")],
    [],
  ],
  ["deferred to a later day", [started({ defer_until: iso(-DAY) })], []],
  ["blocked by closed items", [bead("a", "blocked", blocks("done")), done], ["false-blocker a"]],
  [
    "blocked by hand, or by something open or unknown",
    [
      bead("a", "blocked"),
      bead("b", "blocked", blocks("done", "c")),
      bead("c", "open"),
      bead("d", "blocked", blocks("done", "lost")),
      done,
    ],
    [],
  ],
  [
    "behind a deferred item or a gate",
    [started(blocks("b")), bead("b", "deferred"), started(blocks("g"), "c"), bead("g", "open", { issue_type: "gate" })],
    [],
  ],
  ["behind work that is moving", [started(blocks("b")), started(fresh, "b")], []],
  ["just freed", [started(blocks("b")), bead("b", "closed", fresh)], []],
  [
    "behind a step that nobody holds",
    [started(blocks("b")), bead("b", "open", blocks("c")), bead("c", "open")],
    ["no-card c"],
  ],
  ["behind its own checklist", [started(blocks("w")), bead("w", "open", { ephemeral: true })], ["supervision-dark a"]],
  ["related, which never blocks", [started({ deps: { b: "related" } }), bead("b", "open")], ["supervision-dark a"]],
  ["in a loop", [started(blocks("b")), started(blocks("a"), "b")], ["false-blocker a", "false-blocker b"]],
  [
    "an epic whose grandchild moves",
    [started(), bead("b", "open", childOf("a")), bead("c", "closed", { ...childOf("b"), ...fresh })],
    [],
  ],
  ["under a blocked parent", [bead("p", "blocked"), bead("q", "open", childOf("p")), started(childOf("q"))], []],
  [
    "waiting for a spawner's children",
    [started({ deps: { done: "waits-for" } }), done, started({ ...childOf("done"), ...fresh }, "k")],
    [],
  ],
  [
    "waiting on another project",
    [
      bead("a", "blocked", blocks("external:auth:sso")),
      bead("b", "blocked", blocks("external:auth:mfa")),
      started(blocks("external:elsewhere:x"), "c"),
    ],
    ["false-blocker a"],
  ],
])("Beads items: %s", async (_, issues, due) => {
  const home = homeWith({
    [EXPORT]: jsonl(issues),
    "auth/.beads/issues.jsonl": jsonl([bead("x", "closed", { labels: ["provides:sso"] })]),
  });
  const result = await patrolIn(home);
  expect(verdicts(result)).toEqual(due);
  expect(result.problems).toEqual([]);
});

test("Backlog.md tasks, with their dates as the tool writes them", async () => {
  const task = (n, fields) => ({
    [`shop/backlog/tasks/task-${n} - T.md`]: `---\r\nid: TASK-${n}\r\ntitle: T\r\n${fields.replaceAll("; ", "\r\n")}\r\n---\r\n`,
  });
  const home = homeWith({
    ...task(1, "status: In Progress; assignee: [@sam]; created_date: '2027-01-04 11:00'"),
    ...task(2, "status: in progress; created_date: 2026-01-01; updated_date: '2027-01-04 13:00'"),
    ...task(3, "status: Doing; created_date: 02-01-27"),
    ...task(4, "status: In Progress; created_date: 2027-01-04"),
    ...task(5, "status: Blocked; created_date: 2026-01-01; dependencies: [task-006]"),
    ...task(6, "status: Done; created_date: 2026-01-01"),
    ...task(7, "status: In Progress; created_date: 2026-01-01; dependencies: [task-99]"),
    ...task(8, "status: In Progress; created_date: 2026-01-01; updated_date: 01/02/2027"),
  });
  const result = await patrolIn(home);
  expect(verdicts(result)).toEqual(["false-blocker TASK-5", "supervision-dark TASK-1", "supervision-dark TASK-3"]);
  expect(result.findings.find(({ subject }) => subject === "TASK-1")).toMatchObject({
    holder: "@sam",
    projects: ["shop"],
    source: "backlog-md",
  });
  expect(result.problems).toMatchObject([
    { path: expect.stringContaining("task-8"), message: expect.stringContaining("updated_date") },
  ]);
});

test("names the critical path of a backlog without calling it a stall", async () => {
  const home = homeWith({
    [EXPORT]: jsonl([
      bead("a", "open"),
      bead("b", "open", blocks("a")),
      bead("c", "open", blocks("b")),
      started(fresh, "d"),
    ]),
  });
  expect(await patrolIn(home)).toMatchObject({
    findings: [],
    critical_path: { subject: "a", state: "unheld", holder: null, steps_behind: 2 },
    clear: ["handoff-break", "supervision-dark", "false-blocker", "no-card"],
    not_observable: ["red-proof", "retry-exhausted", "motion-without-advancement", "cannot-run"],
  });
});

test("an unreadable source keeps its findings, hides no other, and makes nothing clear", async () => {
  const home = homeWith({
    [EXPORT]: jsonl([started()]),
    "auth/.beads/issues.jsonl": jsonl([started({}, "b")]),
    "junk.db": "not a database, but long enough to tell",
  });
  await patrolIn(home);
  rmSync(join(home, "auth"), { recursive: true });

  const result = await patrolIn(home, { tightbeam: "junk.db", snapshot: ["missing.json"] });

  expect(verdicts(result)).toEqual(["supervision-dark a", "supervision-dark b"]);
  expect(result).toMatchObject({ clear: [], cleared: [], notified: [] });
  expect(result.problems.map(({ path }) => path)).toEqual(
    ["junk.db", "missing.json", "auth"].map((name) => join(home, name)),
  );
  writeTree(home, { "auth/.beads/issues.jsonl": jsonl([bead("b", "closed")]) });
  expect(await patrolIn(home)).toMatchObject({ cleared: ["supervision-dark:beads:auth:b"], problems: [] });
});

test("a snapshot shows only the classes that it has the rows for", async () => {
  const home = homeWith({
    "state.json": `\ufeff${JSON.stringify({
      cards: [
        { id: 7, holder: "ada", opened_at: iso(90) },
        { id: "b", holder: "kim", opened_at: iso(90) },
      ],
      turns: [{ id: 1, session: "kim", status: "failed", created_at: iso(5), error: "Too Many Requests" }],
    })}`,
    "typo.json": JSON.stringify({ cards: [{ id: "a", opened_at: "01/02/2027", supervized: true }] }),
  });
  const result = await patrolIn(home, { snapshot: ["state.json", "typo.json"] });
  expect(verdicts(result)).toEqual(["cannot-run b", "supervision-dark 7"]);
  expect(result.sources[0]).toMatchObject({ state: "read", clear: [] });
  expect(result.problems[0].message).toMatch(/cards\[0\]\.opened_at must be a time.*unknown field supervized/);
});

test("a wait excuses silence only while it leads to work that has not stalled", async () => {
  const chain = (root) => [
    root,
    bead("between", "open", blocks("root")),
    started(blocks("between")),
    started({ ...blocks("root"), ...fresh }, "busy"),
  ];
  const patrol = (root) => patrolIn(homeWith({ [EXPORT]: jsonl(chain(root)) }));
  const stalled = await patrol(started({}, "root"));
  expect(verdicts(stalled)).toEqual(["supervision-dark a", "supervision-dark root"]);
  expect(stalled.findings[1].evidence).toContain("leads to root");
  expect(stalled.notified).toEqual(["supervision-dark:beads:shop:root"]);
  for (const root of [started(fresh, "root"), bead("root", "deferred"), bead("root", "blocked")])
    expect(verdicts(await patrol(root))).toEqual([]);
});
