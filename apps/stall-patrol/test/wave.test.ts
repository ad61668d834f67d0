import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, utimesSync } from "node:fs";
import { readTree, World, writeTree } from "@blocker/testing";
import { expect, onTestFinished, test } from "vitest";

const STAY = "setInterval(() => {}, 1000)";

test("diagnoses a wave of real processes", async () => {
  const world = new World();
  const nodes = [];
  const dispatch = async (id, script, fields = {}) => {
    const prelude = `const log = (line) => require("fs").appendFileSync("${id}.log", line + "\\n"); log("started");`;
    const child = spawn(process.execPath, ["-e", `${prelude}${script}; console.log("ready")`], { cwd: world.root });
    onTestFinished(() => child.kill("SIGKILL"));
    const ended = once(child, "exit");
    await once(child.stdout, "data");
    nodes.push({ id, pid: child.pid, log: `${id}.log`, result: `${id}.out`, ...fields });
    return { child, ended };
  };
  const killed = await dispatch("killed", STAY, { produces: ["schema"] });
  killed.child.kill("SIGKILL");
  await killed.ended;
  await dispatch("limited", `log("HTTP 429 Too Many Requests. Retry after 90 seconds."); ${STAY}`);
  await dispatch("starved", STAY, { waits_on: ["design"] });
  await (await dispatch("unconsumed", 'require("fs").writeFileSync("unconsumed.out", "42")', { consumed: false }))
    .ended;
  await dispatch("slow", 'log("rate limit, retrying"); setInterval(() => log("one more row"), 50)', {
    produces: ["rows"],
  });
  await dispatch("behind-killed", STAY, { waits_on: ["schema", "rows"] });
  await dispatch("behind-slow", STAY, { waits_on: ["rows"] });
  // An hour passes for all but the one that keeps writing.
  const longAgo = new Date(Date.now() - 3_600_000);
  for (const { id, log } of nodes) if (id !== "slow") utimesSync(world.path(log), longAgo, longAgo);
  writeTree(world.root, { "wave.json": JSON.stringify({ window: "10m", nodes }) });
  const before = Object.keys(readTree(world.root));

  const result = await world.json("patrol", "wave", "wave.json", "--report", "stall.md");

  expect(result).toMatchObject({ verdict: "stalled", report: world.path("stall.md") });
  expect(result.nodes).toMatchObject([
    {
      cause: "dead-worker",
      action: "Re-dispatch killed.",
      blocking_edge: { waiter: "behind-killed", artifact: "schema", producer: "killed" },
    },
    { cause: "external-limit", action: expect.stringContaining("(Retry after 90 seconds)") },
    { cause: "unsatisfiable-input", action: "Cut the edge from starved to design.", blocking_edge: { producer: null } },
    { cause: "satisfied-but-unconsumed", action: "Consume the result of unconsumed." },
    { progressing: true, cause: null },
    { cause: "dead-worker", root: "killed", action: null },
    { progressing: true },
  ]);
  expect(Object.keys(readTree(world.root)).sort()).toEqual([...before, "stall.md"].sort());
  expect(readFileSync(world.path("stall.md"), "utf8")).toMatch(
    /### Node killed: dead-worker[\s\S]*## Progressing\n\n- Node slow/,
  );
});

test("writes nothing for a wave that is progressing", async () => {
  const world = new World({
    "w/wave.yaml": "\ufeffnodes:\r\n  - id: 007\r\n    state: Running\r\n    log: a.log\r\n",
    "w/a.log": "working",
  });
  const before = readTree(world.root);
  expect(await world.json("patrol", "wave", "w/wave.yaml", "--report", "stall.md")).toMatchObject({
    verdict: "progressing",
    report: null,
    nodes: [{ id: "007" }],
  });
  expect(readTree(world.root)).toEqual(before);
});

test("hands a cycle off, and leaves an unreadable node unresolved", async () => {
  const world = new World({
    "logs/x": "",
    "wave.yaml": "nodes: [{id: a, waits_on: b}, {id: b, waits_on: a}, {id: c, state: running, log: logs}]",
  });
  const { verdict, nodes } = await world.json("patrol", "wave", "wave.yaml", "--report", "out/stall.md");
  expect(verdict).toBe("cycle");
  expect(nodes).toMatchObject(Array(3).fill({ cause: "unresolved", action: null }));
  expect(nodes[2].evidence).toContain("not a regular file");
  expect(readFileSync(world.path("out/stall.md"), "utf8")).toMatch(/schedule-dependency-waves.*a, b/);
});

test("reads a wave as people type it", async () => {
  const world = new World({
    "wave.yaml":
      "Nodes:\n- ID: a\n  State: Exited\n  Produces: x, y\n- id: b\n  waits-on: y, x,\n- id: c\n  waitsOn: [y]",
  });
  const { nodes } = await world.json("patrol", "wave", "wave.yaml", "--report", "stall.md");
  expect(nodes).toMatchObject(Array(3).fill({ cause: "dead-worker", root: "a" }));
});

test("names a wave file that is missing", async () => {
  const world = new World();
  expect(await world.failure("patrol", "wave", "wave.yaml", "--report", "out.md")).toMatchObject({
    code: "not_found",
    message: `${world.path("wave.yaml")}: Not read: it does not exist.`,
  });
});

test.each([
  ["window: 5m", "out.md", 2, "lists no nodes"],
  ["nodes: [{id: a}, {id: a}]", "out.md", 1, "Two nodes have the ID a"],
  [
    "nodes: [{id: a, pid: -1, wait_on: b}]",
    "out.md",
    1,
    "nodes[0].pid must be a whole number; nodes[0] has the unknown field wait_on",
  ],
  ["nodes: [{id: a, waits_on: b, Waits-On: c}]", "out.md", 1, "has the unknown field Waits-On"],
  ["nodes: [{id: a, state: exited}]", "wave.yaml/out.md", 1, "The report could not be written"],
  ["nodes: [{id: a, result: out.md}]", "out.md", 2, "belongs to the wave"],
])("refuses %s", async (text, report, exit, message) => {
  const world = new World({ "wave.yaml": text });
  expect(await world.failure("patrol", "wave", "wave.yaml", "--report", report)).toMatchObject({
    exit,
    message: expect.stringContaining(message),
  });
  expect(readTree(world.root)).toEqual({ "wave.yaml": text });
});
