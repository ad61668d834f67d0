import { readFileSync, rmSync } from "node:fs";
import type { Check } from "@blocker/doctor";
import { blockerFile, readTree, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

async function examine(world: World) {
  const { ok, checks } = await world.json("doctor");
  return { ok, ...Object.fromEntries(checks.map((check: Check) => [check.name, check.faults])) };
}

const fault = (text: string, fix: string) => ({
  message: expect.stringContaining(text),
  fix: expect.stringContaining(fix),
});

test("a new user is told where to start, and nothing is written", async () => {
  const world = new World();
  expect(await examine(world)).toMatchObject({ ok: true, registry: [fault("No project", "blocker scan")] });
  expect(readTree(world.root)).toEqual({});
});

test("each fault is named once with its fix, and nothing is changed", async () => {
  const world = new World({ ...blockerFile("shop", "fine"), "gone/a": "", "app/a": "" });
  await world.json("scan", "shop", "gone", "app");
  await world.json("setup", "claude", "--project", "shop");
  rmSync(world.path("gone"), { recursive: true });
  writeTree(world.root, {
    "shop/.dev/ai/blockers/2027-01-01-broken.md": "---\nid: [\n---\n",
    "shop/.beads/issues.jsonl": "{ torn\n",
    "shop/BLOCKERS.md": "# Blockers\n\n- Waiting for the API key from Stripe\n",
    "shop/.mcp.json": readFileSync(world.path("shop/.mcp.json"), "utf8").replace(process.execPath, "/old/node"),
    "app/.codex/hooks.json": "{",
  });
  const before = readTree(world.root);
  expect(await examine(world)).toMatchObject({
    ok: false,
    registry: [fault("does not exist", "blocker projects remove")],
    files: [{ path: expect.stringContaining("broken.md") }],
    sources: [{ path: expect.stringContaining("issues.jsonl") }, fault("behind", "blocker scan")],
    hooks: [fault("/old/node", "blocker setup claude"), fault("hooks.json", "by hand")],
  });
  expect(readTree(world.root)).toEqual(before);

  await world.json("setup", "claude", "--project", "shop");
  expect(await examine(world)).toMatchObject({ hooks: [fault("hooks.json", "by hand")] });
});

test("hooks that use another home are an error", async () => {
  const world = new World({ "shop/a": "" });
  await world.json("scan", "shop");
  await world.json("setup", "codex", "--project", "shop", "--home", "other");
  expect(await examine(world)).toMatchObject({ hooks: [fault("another Blocker home", "blocker setup codex")] });
});

test("a registry that cannot be read is a finding, not a crash", async () => {
  const world = new World({ ".agents/agents/blocker-engineer/projects.yaml": "projects: [" });
  expect(await examine(world)).toMatchObject({ ok: false, registry: [fault("Line 1", "by hand")] });
});

test("a patrol that never ran, is overdue or has a damaged record is never in order", async () => {
  const world = new World({ "shop/a": "" }).at("2027-01-10T12:00:00Z");
  await world.json("scan", "shop");
  expect(await examine(world)).toMatchObject({ ok: true, patrol: [fault("never run", "blocker patrol")] });
  await world.json("patrol");
  expect(await examine(world)).toMatchObject({ ok: true, patrol: [] });
  world.at("2027-01-14T12:00:00Z");
  expect(await examine(world)).toMatchObject({ ok: false, patrol: [fault("overdue", "blocker patrol")] });
  writeTree(world.home, { "agents/stall-patrol/findings.json": "{" });
  expect(await examine(world)).toMatchObject({ ok: false, patrol: [fault("damaged", "blocker patrol")] });
});

test("a source that the patrol no longer reads gets the command that reads it", async () => {
  const world = new World({ "shop/a": "", "my logs/a": "" }).at("2027-01-10T12:00:00Z");
  await world.json("scan", "shop");
  await world.json("patrol", "--transcripts", "my logs");
  await world.at("2027-01-14T12:00:00Z").json("patrol");
  const fix = `blocker patrol --transcripts '${world.path("my logs")}'`;
  expect(await examine(world)).toMatchObject({ patrol: [fault("overdue", fix)] });
});

test("a registered command that is there but cannot be run is an error", async () => {
  const world = new World({ "shop/a": "", node: "" });
  await world.json("setup", "claude", "--project", "shop");
  const settings = readFileSync(world.path("shop/.mcp.json"), "utf8").replace(process.execPath, world.path("node"));
  writeTree(world.root, { "shop/.mcp.json": settings });
  expect(await examine(world)).toMatchObject({ hooks: [fault(world.path("node"), "blocker setup claude")] });
});

test("the fix for a team's settings keeps them fit to commit", async () => {
  const world = new World({ "shop/a": "" });
  world.options.env = { PATH: "" };
  await world.json("setup", "claude", "--project", "shop", "--share");
  expect(await examine(world)).toMatchObject({ hooks: [fault("runs blocker, which is missing", "--share")] });
});
