import { execSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { blockerFile, commitAll, git, readTree, World, writeTree } from "@blocker/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";

test("the registered commands work with no PATH, and use the home that setup was given", async () => {
  const world = new World(blockerFile("shop", "needs-a-key"));
  await world.json("setup", "claude", "--project", "shop", "--home", world.path("ada's home"));
  const read = (name: string) => JSON.parse(readFileSync(world.path("shop", name), "utf8"));
  const place = { cwd: world.path("shop"), env: { HOME: world.root, PATH: "" } };

  const { command } = read(".claude/settings.local.json").hooks.SessionStart[0].hooks[0];
  expect(String(execSync(command, { ...place, input: '{"hook_event_name":"SessionStart"}' }))).toContain("needs a key");

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...read(".mcp.json").mcpServers.blocker, ...place }));
  onTestFinished(() => client.close());
  expect(JSON.stringify(await client.callTool({ name: "list", arguments: {} }))).toContain("needs a key");
  const named = readFileSync(world.path("shop/CLAUDE.md"), "utf8").match(/(?<=`)(?!blocker)\w+(?=`)/g) ?? [];
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  expect(existsSync(world.home)).toBe(false);
});

test("git's hooks, staged changes and the user's own settings are left alone", async () => {
  const world = new World({ "shop/AGENTS.md": "# Rules\n", ".claude/settings.json": "{}" });
  const shop = world.path("shop");
  symlinkSync("AGENTS.md", world.path("shop/CLAUDE.md"));
  commitAll(shop);
  writeTree(shop, { "staged.txt": "x", ".git/hooks/pre-commit": "exit 1" });
  git(shop, "add", "staged.txt");
  const untouched = () => [readTree(world.path("shop/.git")), readTree(world.path(".claude"))];
  const before = untouched();
  world.options.cwd = shop;
  expect((await world.run("setup", "claude")).stdout).toMatch(/Created \.mcp\.json.*Changed AGENTS\.md.*Registered/s);
  expect((await world.run("setup", "claude")).stdout).toContain("Nothing was changed");
  expect(untouched()).toEqual(before);
  expect(JSON.stringify(readTree(shop))).not.toContain("--home");
});

test("wrong usage names what is missing", async () => {
  const world = new World();
  expect(await world.failure("setup")).toMatchObject({ exit: 2, message: expect.stringContaining("claude|codex") });
  expect(await world.failure("setup", "vim")).toMatchObject({ exit: 2, hint: "Give claude or codex." });
  expect((await world.failure("setup", "claude")).exit).toBe(2);
  expect((await world.failure("setup", "claude", "--project", world.root)).exit).toBe(2);
  expect(readTree(world.root)).toEqual({});
});
