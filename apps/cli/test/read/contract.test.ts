import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { blockerFile, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const many = (count) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => blockerFile("shop", `item-${index}`)));

test.each([
  [["lisst"], "Did you mean list?"],
  [["list", "--status", "done"], "in_progress"],
  [["list", "--category", "needed"], "Approval needed"],
  [["list", "--limit", "ten"], "whole number"],
  [["graph", "--format", "png"], "mermaid, dot"],
  [["list", "--now", "01/02/2027"], "year first"],
  [["resolve", "x"], "--proof"],
  [["escalate", "x", "--reason", "bored", "--detail", "y"], "requires_user_input"],
  [["wait", "x", "--timeout", "soon"], "30m"],
  [["similar"], "--text"],
  [["projects", "ad", "shop"], "unknown command 'ad'"],
  [["projects", "workstream-add", "shop"], "blocker projects workstream-add --help"],
  [["report", "Key", "is", "missing"], "quotes"],
  [["report", "-x fails", "--categry", "file"], "unknown option"],
  [["report", "Key", "--priority", "high"], "P1 to P5"],
  [["list", "--home", ""], "--home"],
  [["list", "--status", ""], "--status"],
  [["claim", "--tag", ""], "--tag"],
  [["claim", "--project", ""], "empty"],
])("%j is wrong usage, in text and in JSON", async (args, help) => {
  const world = new World();
  const text = await world.run(...args);
  expect(text).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(help) });
  const { exit, message, hint } = await world.failure(...args);
  expect(exit).toBe(2);
  expect(`${message} ${hint}`).toContain(help);
});

test("help is grouped and has examples, and an empty catalog says what to do", async () => {
  const world = new World();
  expect((await world.run("--help")).stdout).toMatch(/Find blockers:[\s\S]*See what is blocked:[\s\S]*Examples:/);
  expect((await world.run("help", "list")).stdout).toContain("Examples:\n  blocker list");
  expect((await world.run("help", "patrol", "wave")).stdout).toContain("Usage: blocker patrol wave");
  for (const args of [[], ["list"], ["projects"]])
    expect((await world.run(...args)).stdout).toContain("blocker scan ~/code/*");
  expect(await world.json("next")).toEqual({ blocker: null });
});

test("a long list arrives whole as JSON, says when it is cut, and ends quietly when its reader leaves", async () => {
  const world = new World(many(1001));
  await world.json("projects", "add", "shop");
  expect((await world.json("list")).blockers).toHaveLength(1001);
  expect((await world.run("list")).stdout).toContain("Showing 20 of 1001");

  const { child, done } = world.start("list", "--json");
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});

test("the commands that show more of an inbox keep its scope, and a page past the end says so", async () => {
  const world = new World({ ...many(12), ...blockerFile("shop", "budget", { category: "Approval needed" }) });
  await world.json("projects", "add", "shop");
  const { stdout } = await world.run("--project", "shop", "--limit", "0");
  expect(stdout).toContain("blocker inbox --limit 1 --project shop\n");
  expect(stdout).toContain("blocker list --project shop\n");
  expect((await world.run("list", "--offset", "13")).stdout).toContain("past the last");
});

test("a priority may be typed as it is printed", async () => {
  const { blocker } = await new World({ "shop/x": "" }).json("report", "Key", "--project", "shop", "--priority", "P1");
  expect(blocker.priority).toBe(1);
});

test("a --json after -- is a text, also when the command fails", async () => {
  const result = await new World().run("note", "nothing", "--", "--json");
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^error: /) });
});

test("a project's text cannot steer the terminal", async () => {
  const attack = "\u001b]0;owned\u0007\u001b[2J\u009b31m\u202e";
  const world = new World(
    blockerFile("shop", "loud", {
      title: `loud ${attack}`,
      category: "Approval needed",
      user_action_required: attack,
      tags: [attack],
    }),
  );
  await world.json("projects", "add", "shop");
  for (const args of [
    ["scan"],
    [],
    ["list"],
    ["show", "loud"],
    ["explain", "loud"],
    ["claim", "loud"],
    ["claim", "loud"],
  ]) {
    const { stdout, stderr } = await world.run(...args);
    expect(stdout + stderr).toContain("loud");
    expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]|\u202e/u);
  }
});

test("a warm read loads no parser and no native code", async () => {
  const world = new World(many(2));
  await world.json("scan", "shop");
  await world.json("list");
  const spy = `
    const vm = require("vm"), paths = [];
    vm.Script = new Proxy(vm.Script, { construct: (Script, args) => (paths.push(args[1].filename), new Script(...args)) });
    process.on("exit", () => console.error(JSON.stringify(paths)));`;
  writeTree(world.root, { "spy.cjs": spy });
  world.options.env = { NODE_OPTIONS: "--require ./spy.cjs" };
  const heavyPartsOf = async (...args) => {
    const chunks = JSON.parse((await world.run(...args, "--json")).stderr);
    const code = chunks.map((path) => readFileSync(path, "utf8")).join("\n");
    return ["YAMLParseError", "$ZodType", "MarkdownIt", "binding.tryLock"].filter((part) => code.includes(part));
  };
  for (const args of [["show", "item-1"], ["list"], ["search", "item"], ["inbox"]]) {
    expect(await heavyPartsOf(...args)).toEqual([]);
  }
  expect(await heavyPartsOf("claim")).toEqual(["YAMLParseError", "$ZodType", "binding.tryLock"]);
});

test.each(["-V prints nothing", "--force is ignored", "- Key is missing", "-h does not work"])(
  "the text %j is no option",
  async (text) => {
    const world = new World({ "shop/x": "" });
    const { blocker } = await world.json("report", text, "--project", "shop", "--action", "-Verbose");
    expect(blocker).toMatchObject({ title: text, user_action_required: "-Verbose" });
    const noted = await world.json("note", blocker.id, text, "--as", "me");
    expect(noted.blocker.attempts).toMatchObject([{ agent: "me", notes: text }]);
  },
);

test("a home may start with ~, and one that is a file is no empty catalog", async () => {
  const world = new World({ "shop/x": "" });
  world.options.env = { BLOCKER_HOME: "~/elsewhere" };
  expect((await world.json("scan", "shop")).files.master_index).toContain(world.path("elsewhere"));
  expect(await world.failure("list", "--home", "shop/x")).toMatchObject({ exit: 1, code: "invalid_file" });
});

test("a megabyte of JSON reaches a slow reader whole, although the command fails", async () => {
  const order = (_, index) => `- id: WO-${index}\n  status: ready\n  title: Add blockchain payments\n`;
  const world = new World({
    "shop/VISION.md": "# Vision\n\n## Goals\n\n- Sell books online\n\n## Non-Goals\n\n- Blockchain\n",
    "shop/blueprint/architecture.md": "## Stack\n\n- Node.js\n",
    "shop/blueprint/constraints.md": "- HC-001: Every order is logged\n",
    "shop/blueprint/changelog.md": "# Changelog\n",
    "shop/.dev/ai/workorders/INDEX.yaml": Array.from({ length: 3000 }, order).join(""),
  });
  const { child, done } = world.start("blueprint", "check", "--all", "--strict", "--project", "shop", "--json");
  child.stdout.on("data", () => sleep(50, child.stdout.pause()).then((stream) => stream.resume()));
  const { code, stdout } = await done;
  expect([code, JSON.parse(stdout).evaluations.length]).toEqual([1, 3000]);
  expect(stdout.length).toBeGreaterThan(1_000_000);
});
