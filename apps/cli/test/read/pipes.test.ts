import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { binOf, blockerFile, scrubbedEnv, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const SIZE = 600;

async function startList(nodeOptions = []) {
  const files = Array.from({ length: SIZE }, (_, number) => blockerFile("shop", `b${number}`, { title: "Größe 等待" }));
  const world = new World(Object.assign({}, ...files));
  await world.json("scan", "shop");
  writeTree(world.root, { "nonblocking.cjs": "process.stdout;" });
  const args = [...nodeOptions, binOf(), "list", "--json"];
  return spawn(process.execPath, args, { cwd: world.root, env: scrubbedEnv(world.root) });
}

test.each([
  ["blocks", []],
  ["refuses when it is full", ["--require", "./nonblocking.cjs"]],
])("a slow reader gets the whole document through a pipe that %s", async (_, nodeOptions) => {
  const child = await startList(nodeOptions);
  await once(child.stdout, "readable");
  await sleep(300);
  const { blockers } = JSON.parse(await text(child.stdout));
  expect(blockers.map(({ title }) => title)).toEqual(Array(SIZE).fill("Größe 等待"));
});

test("a reader that leaves early causes no error", async () => {
  const child = await startList();
  await once(child.stdout, "readable");
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});
