import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { blockerFile, scrubbedEnv, World } from "@blocker/testing";
import { expect, onTestFinished, test } from "vitest";

async function worker(world) {
  const child = fork(new URL("worker.mjs", import.meta.url), { env: scrubbedEnv(world.root), execArgv: [] });
  onTestFinished(() => child.kill("SIGKILL"));
  const [greeting] = await Promise.race([once(child, "message"), once(child, "exit")]);
  if (child.exitCode !== null) throw new Error(`The worker exited ${greeting}. Are the libraries built?`);
  const call = async (...message) => {
    child.send(message);
    return (await once(child, "message"))[0];
  };
  return { child, call };
}

async function withPrize() {
  const world = new World({
    ...blockerFile("shop", "prize"),
    "shop/BLOCKERS.md": "# Blockers\n\n- Waiting for the API key\n",
  });
  await world.json("scan", "shop");
  return world;
}

test("8 processes, 200 rounds, beside a running scan: one winner, no lost note, no former holder", {
  timeout: 900_000,
}, async () => {
  const world = await withPrize();
  const [scanner, ...racers] = await Promise.all(Array.from({ length: 9 }, () => worker(world)));
  let racing = true;
  let scans = 0;
  const scanning = (async () => {
    for (; racing; scans++) expect((await scanner.call("scan")).result.problems).toEqual([]);
  })();

  let formerToken = "none";
  for (let round = 0; round < 200; round++) {
    const replies = await Promise.all(racers.map(({ call }) => call("claim", "prize", { as: "same-name" })));
    expect(replies.filter(({ error }) => error === "claim_conflict")).toHaveLength(7);
    const { token } = replies.find(({ result }) => result).result;
    const [late, noted] = await Promise.all([
      racers[0].call("resolve", "prize", { token: formerToken, proof: "Too late" }),
      racers[1].call("release", "prize", { token, note: `round ${round}` }),
    ]);
    expect([late.error, noted.error]).toEqual(["wrong_token", undefined]);
    formerToken = token;
  }
  await Promise.all(racers.map(({ call }, index) => call("note", "prize", `racer ${index}`)));
  racing = false;
  await scanning;

  const { attempts, attempts_count } = (await world.json("show", "prize")).blocker;
  expect(attempts_count).toBe(208);
  expect(new Set(attempts.map(({ notes }) => notes)).size).toBe(208);
  expect(scans).toBeGreaterThan(1);
});

test("kill -9 at any moment leaves whole files, every acknowledged note, and no lock", async () => {
  const world = await withPrize();
  const acknowledged = [];
  for (let round = 0; round < 12; round++) {
    const writers = await Promise.all([worker(world), worker(world)]);
    for (const [index, { child }] of writers.entries()) {
      child.on("message", (message) => acknowledged.push(message.acknowledged));
      child.send(["scribble", "prize", `writer-${round}-${index}`]);
    }
    await once(writers[0].child, "message");
    await sleep(round * 3);
    await Promise.all(writers.map(({ child }) => child.kill("SIGKILL") && once(child, "close")));
  }

  expect((await world.json("scan")).problems).toEqual([]);
  const { attempts, attempts_count } = (await world.json("note", "prize", "Afterwards")).blocker;
  expect(attempts.map(({ notes }) => notes)).toEqual(expect.arrayContaining(acknowledged));
  expect(attempts_count).toBe(attempts.length);
  expect(readdirSync(world.path("shop/.dev/ai/blockers")).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a paused writer is never robbed, a second scan exits at once, and a killed one blocks nobody", async () => {
  const world = await withPrize();
  const holder = await worker(world);
  await holder.call("hold");
  world.options.env = { BLOCKER_LOCK_TIMEOUT: "0.3" };
  expect(await world.failure("claim", "prize")).toMatchObject({ exit: 4, code: "lock_timeout" });
  expect((await world.json("list")).total).toBe(2);

  const scanner = await worker(world);
  scanner.child.send(["scan"]);
  await expect
    .poll(() => readdirSync(world.path(".agents/.dev/ai/blockers")), { timeout: 10_000 })
    .toContain(".cataloger.lock");
  expect(await world.failure("scan")).toMatchObject({ exit: 3, code: "scan_running" });

  world.options.env = {};
  const waiters = [world.json("note", "prize", "One"), world.json("note", "prize", "Two")];
  await Promise.all([scanner, holder].map(({ child }) => child.kill("SIGKILL") && once(child, "close")));
  await Promise.all(waiters);
  expect((await world.json("scan")).totals.total).toBe(2);
  expect((await world.json("show", "prize")).blocker.attempts_count).toBe(2);
});
