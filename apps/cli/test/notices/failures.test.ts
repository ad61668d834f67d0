import { readFileSync, rmSync } from "node:fs";
import { blockerFile, readTree, startWebhook, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { Owner } from "./owner.ts";

const SETTINGS = ".agents/agents/notices/settings.yaml";
const unsent = expect.stringContaining("A notice was not sent");
const ask = (title) => ({ title, category: "approval" });

test.each(["scan", "patrol"])("a failure is a warning and a problem, until a %s has sent it", async (command) => {
  const owner = await Owner.withChannel();
  const status = () => readFileSync(owner.catalog().context.store.paths.statusJson, "utf8");
  owner.channelIs("down");
  expect(await owner.catalog().report(ask("a"))).toMatchObject({ created: true, warnings: [unsent] });
  expect(status()).toEqual(unsent);
  expect((await owner.json(command)).problems).toMatchObject([{ message: unsent }]);
  expect((await owner.catalog().inbox()).problems).toMatchObject([{ message: unsent }]);
  owner.channelIs("up");
  await owner.json(command);
  expect(owner.told).toEqual([["a"]]);
  expect((await owner.catalog().inbox()).problems).toEqual([]);
  expect(status()).not.toEqual(unsent);
});

test("changes leave a dead channel alone for longer and longer", async () => {
  const owner = await Owner.withChannel();
  owner.channelIs("down");
  const tries = [];
  for (const time of ["00:00", "00:01", "00:59", "01:02", "03:00", "03:03"]) {
    expect((await owner.catalog(`2027-01-05T09:${time}Z`).report(ask("a"))).warnings).toEqual([unsent]);
    tries.push(owner.tries);
  }
  expect(tries).toEqual([1, 2, 2, 3, 3, 4]);
});

test("while a notice is on its way, others claim and resolve", async () => {
  const owner = await Owner.withChannel(blockerFile("shop", "work"));
  owner.channelIs("stuck");
  const reporting = owner.catalog().report(ask("a"));
  await expect.poll(() => owner.tries, { timeout: 30_000 }).toBe(1);
  const { token } = await owner.catalog().claim("work");
  await owner.catalog().resolve("work", { token, proof: "Done" });
  owner.channelIs("up");
  expect((await reporting).warnings).toEqual([]);
  expect([owner.tries, owner.told]).toEqual([1, [["a"]]]);
});

test("doctor names a broken setting, a program that is gone and an unsent notice", async () => {
  const owner = await Owner.withChannel();
  const faults = async () => (await owner.json("doctor")).checks.find(({ name }) => name === "notices").faults;
  expect(await faults()).toEqual([]);
  owner.channelIs("down");
  await owner.catalog().report(ask("a"));
  expect(await faults()).toMatchObject([{ level: "error", message: unsent }]);
  rmSync(owner.program);
  expect(await faults()).toMatchObject([{ message: expect.stringContaining("not found") }]);
  writeTree(owner.root, { [SETTINGS]: "command: tell me" });
  expect(await faults()).toMatchObject([{ path: owner.path(SETTINGS), message: expect.stringContaining("list of") }]);
  expect((await owner.catalog().report(ask("b"))).warnings).toEqual([expect.stringContaining("list of")]);
});

test("no output shows a webhook's URL, however it is given, and off forgets it", async () => {
  const owner = new Owner(blockerFile("shop", "a", { category: "Approval needed" }));
  await owner.catalog().addProjects(["."]);
  const { webhook: url, requests } = await startWebhook((response) => response.writeHead(404).end());
  const { child, done } = owner.start("notices", "set", "-");
  child.stdin.end(`${url}\r\n`);
  const results = [await done];
  for (const args of [["show", "--json"], [url], ["set", url.slice(7)], ["set", url.replace("http", "htp")]])
    results.push(await owner.run("notices", ...args));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 2, 1, 2]);
  expect(JSON.parse(results[1].stdout).channel).toEqual({ kind: "webhook", target: url.replace("s3cret", "…") });
  expect(results[0].stderr).toContain("answered 404");
  expect(requests).toMatchObject([{ body: expect.stringContaining("blocker answer a") }]);
  expect(JSON.stringify([results, await owner.run("doctor")])).not.toContain("s3cret");
  expect((await owner.json("notices", "off")).channel).toBeNull();
  expect(JSON.stringify(readTree(owner.root))).not.toContain("s3cret");
});

test("the commands are the owner's, and a test that fails says why", async () => {
  const owner = await Owner.withChannel();
  await owner.json("notices", "test");
  expect(owner.notices).toEqual([expect.stringContaining("this is a test")]);
  owner.channelIs("down");
  expect(await owner.failure("notices", "test")).toMatchObject({ exit: 1, message: "tell exited with 1." });
  owner.options.env = { BLOCKER_AGENT_RUN: "1" };
  for (const args of [["show"], ["set", owner.program], ["test"], ["off"]])
    expect((await owner.failure("notices", ...args)).code).toBe("owner_only");
});
