import { existsSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { expect, test } from "vitest";
import { Portfolio, SUPERVISOR } from "./helpers.ts";

const STATUS = `${SUPERVISOR}/SUPERVISOR-STATUS.json`;
const passing = { check: "file:README.md" };

test("the views show an agent's work meanwhile, and the outcome afterwards", async () => {
  const world = new Portfolio({ it: {} });
  const index = world.path("shop/.dev/ai/blockers/INDEX.md");
  const copy = `fs.copyFileSync(${JSON.stringify(index)}, ${JSON.stringify(world.path("meanwhile"))});`;
  await world.unblock({ agent: world.agent({ outcome: "unresolvable" }, copy) });
  expect(world.read("meanwhile")).toContain("in_progress: 1");
  expect(world.read("shop/.dev/ai/blockers/INDEX.md")).toContain("unresolvable: 1");
});

test("the views show a playbook's work meanwhile", async () => {
  const world = new Portfolio({ it: {} }).grant(["service-changes"]);
  const run = [["cp", world.path("shop/.dev/ai/blockers/INDEX.md"), world.path("meanwhile")]];
  await world.playbook("slow", { run }).unblock();
  expect(world.read("meanwhile")).toContain("in_progress: 1");
});

test("a change without views leaves them to the next one", async () => {
  const world = new Portfolio({ it: {} });
  const catalog = openCatalog(world.settings);
  const { token } = await catalog.withoutViews().claim("it");
  expect(existsSync(world.path(STATUS))).toBe(false);
  await catalog.release("it", { token });
  expect(existsSync(world.path(STATUS))).toBe(true);
});

test.each([
  [["answer", "later", "Ask the team", "--return"], "owner_answer"],
  [["link", "later", "stuck"], "upstream"],
])("a blocker is let go when the owner has meanwhile run %j", async (command, changed) => {
  const world = new Portfolio({
    first: { priority: 1 },
    later: { category: "Approval needed" },
    stuck: { status: "unresolvable" },
  });
  const done = world.path("done");
  const wait = `while (!fs.existsSync(${JSON.stringify(done)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`;
  const onProgress = () => world.json(...command).finally(() => world.write({ done: "" }));
  const { cycles } = await world.unblock({ all: true, agent: world.agent({ outcome: "deferred" }, wait), onProgress });
  expect(cycles[1]).toMatchObject({ outcome: "deferred", reason: expect.stringContaining(`Its ${changed} changed`) });
});

test("a run that fails midway still tells what it did", async () => {
  const world = new Portfolio({ first: { ...passing, priority: 1 }, second: { check: "env:TRIP" } });
  const { env, ...settings } = world.settings;
  const trip = () => {
    throw new Error("The check broke.");
  };
  Object.defineProperty(env, "TRIP", { get: trip });
  const { cycles, warnings } = await world.unblock({ ...settings, env, all: true });
  expect(cycles).toMatchObject([{ handle: "first", outcome: "resolved" }]);
  expect(warnings).toEqual(["The run stopped early: The check broke."]);
});
