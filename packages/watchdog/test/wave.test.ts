import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnoseWave } from "../src/index.ts";

const now = Date.parse("2027-01-05T12:00:00Z");
const diagnose = (nodes) => diagnoseWave({ window: 600_000, nodes }, now);
const idle = { state: "running", last_progress_at: now - 3_600_000 };
const working = { state: "running", last_progress_at: now };
const log = (tail) => ({ log: { path: "a.log", at: now - 3_600_000, tail } });

test.each([
  ["a worker that a limit killed", [{ state: "exited", error: "quota exceeded" }], ["external-limit"]],
  ["a limit that was survived", [{ ...idle, ...log("rate limit\nok\nrow 429\nrow 430") }], ["unresolved"]],
  ["a completion with no result", [{ state: "completed", result: { path: "a", at: null } }], ["dead-worker"]],
  [
    "a process that is gone, whatever is declared",
    [{ ...working, process: { pid: 7, isAlive: false } }],
    ["dead-worker"],
  ],
  [
    "a result that its waiter ignores",
    [{ state: "completed" }, { ...idle, waits_on: ["n0"] }],
    ["satisfied-but-unconsumed", "satisfied-but-unconsumed"],
  ],
  ["a result that its waiter works on", [{ state: "completed" }, { ...working, waits_on: ["n0"] }], [null, null]],
  [
    "a result whose waiter needs more",
    [{ state: "completed" }, working, { ...idle, waits_on: ["n0", "n1"] }],
    [null, null, null],
  ],
  ["an idle node whose input was consumed", [{ consumed: true }, { ...idle, waits_on: ["n0"] }], [null, "unresolved"]],
  [
    "a second producer that works",
    [{ state: "exited", produces: ["x"] }, { ...working, produces: ["x"] }, { waits_on: ["x"] }],
    ["dead-worker", null, null],
  ],
  [
    "a loop that one of its nodes works in",
    [
      { ...working, waits_on: ["n1"] },
      { ...idle, waits_on: ["n0"] },
    ],
    [null, null],
  ],
  ["an unreadable node that also starves", [{ ...idle, waits_on: ["x"], faults: ["EACCES"] }], ["unresolved"]],
])("%s", (_, nodes, causes) => {
  expect(diagnose(nodes.map((node, n) => ({ id: `n${n}`, ...node }))).nodes.map(({ cause }) => cause)).toEqual(causes);
});

const artifacts = fc.array(fc.constantFrom("a", "b", "c", "d", "n0", "n1"), { maxLength: 2 });
const node = fc.record(
  {
    state: fc.constantFrom("running", "running", "exited", "completed"),
    last_progress_at: fc.constantFrom(now, 1, 1),
    error: fc.constantFrom("rate limit", "boom", undefined),
    consumed: fc.constantFrom(true, false, undefined),
    faults: fc.constantFrom([], [], ["EIO"]),
    produces: artifacts,
    waits_on: artifacts,
  },
  { requiredKeys: [] },
);

test("every stalled node has exactly one cause, which is its root's, and only a root has an action", () => {
  fc.assert(
    fc.property(fc.array(node, { minLength: 1, maxLength: 8 }), (given) => {
      const { verdict, nodes, cycles } = diagnose(given.map((one, n) => ({ id: `n${n}`, ...one })));
      for (const [n, { id, progressing, cause, root, action, blocking_edge }] of nodes.entries()) {
        const { state, last_progress_at, waits_on = [] } = given[n];
        if (state === "running" && last_progress_at === now) expect(progressing).toBe(true);
        if (progressing) {
          expect([cause, root, action]).toEqual([null, null, null]);
          expect(last_progress_at === now || nodes[n].state === "completed" || waits_on.length > 0).toBe(true);
          continue;
        }
        expect(nodes.find((one) => one.id === root)).toMatchObject({ root, cause, progressing: false });
        expect(blocking_edge).not.toBeNull();
        expect(action !== null).toBe(root === id && cause !== "unresolved");
      }
      expect(verdict).toBe(
        cycles.length > 0 ? "cycle" : nodes.every(({ progressing }) => progressing) ? "progressing" : "stalled",
      );
    }),
    { numRuns: 3000 },
  );
});

test("follows a chain of 20,000 waits to its root", () => {
  const nodes = Array.from({ length: 20_000 }, (_, n) => ({
    id: `n${n}`,
    ...(n ? { waits_on: [`n${n - 1}`] } : { state: "exited" }),
  }));
  expect(diagnose(nodes).nodes.at(-1)).toMatchObject({
    cause: "dead-worker",
    root: "n0",
    blocking_edge: { producer: "n19998" },
  });
});

test.each([
  ["429 from the API", "external-limit"],
  ["Error: expired credentials", "external-limit"],
  ["The monthly quota has been used up", "external-limit"],
  ["API key expired", "external-limit"],
  ["Cannot find module ./rate-limiter.js", "dead-worker"],
  ["429 rows written", "dead-worker"],
  ["segfault at line 401", "dead-worker"],
])("a worker that ended on %j", (error, cause) => {
  expect(diagnose([{ id: "a", state: "exited", error }]).nodes[0].cause).toBe(cause);
});

test("quotes the end of a long log line", () => {
  const [{ evidence }] = diagnose([{ id: "a", state: "exited", ...log(`${"row ".repeat(900)}out of memory`) }]).nodes;
  expect(evidence).toMatch(/ends "….{200,}out of memory"/);
});
