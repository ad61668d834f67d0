import { renameSync, rmSync } from "node:fs";
import { blockerFile, commitAll, git, runCli, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const KEY = "- Waiting for the Stripe API key from finance\n";
const DNS = "- Cannot deploy until the DNS record exists\n";
const note = (...entries) => `# Blockers\n\n${entries.join("")}`;

function repository(extra = {}) {
  const world = new World({ "shop/BLOCKERS.md": note(KEY), ...extra }).at("2027-01-05");
  commitAll(world.path("shop"));
  return world;
}

async function scanFourTimes(world) {
  for (const _ of [1, 2, 3]) await world.json("scan");
  return (await world.json("scan")).totals;
}

test("a scan and a resolution leave git status clean", async () => {
  const world = repository();
  await world.json("scan", "shop");
  await world.json("resolve", (await world.json("next")).blocker.id, "--proof", "It arrived");
  expect(git(world.path("shop"), "status", "--porcelain")).toBe("");
});

test("in a folder that its owner keeps in git, ours stay out and theirs still show", async () => {
  const world = repository(blockerFile("shop", "theirs"));
  await world.json("scan", "shop");
  expect(git(world.path("shop"), "status", "--porcelain")).toBe("");

  writeTree(world.root, blockerFile("shop", "another"));
  expect(git(world.path("shop"), "status", "--porcelain")).toContain("another.md");
});

test.each([{}, blockerFile("shop", "theirs")])("a deleted ignore file comes back and covers ours (%#)", async (own) => {
  const world = repository(own);
  await world.json("scan", "shop");
  const settle = async (title) => {
    const { blocker } = await world.json("report", title, "--project", "shop");
    await world.json("resolve", blocker.id, "--proof", "It is there");
  };
  await settle("Docker is missing");
  for (const folder of ["blockers", "unblocks"]) rmSync(world.path("shop/.dev/ai", folder, ".gitignore"));
  await settle("Terraform is missing");
  expect(git(world.path("shop"), "status", "--porcelain")).toBe("");
});

test("--share lets git see the blocker files, but no lock or derived file", async () => {
  const world = repository();
  await world.json("scan", "shop");
  await world.json("projects", "add", "shop", "--share");
  const untracked = git(world.path("shop"), "ls-files", "--others", "--exclude-standard").trim().split("\n");
  expect(untracked).toEqual([".dev/ai/blockers/.gitignore", expect.stringContaining("stripe")]);
});

test("another branch loses nothing for 14 days, and coming back doubles nothing", async () => {
  const world = repository();
  const shop = world.path("shop");
  await world.json("scan", "shop");
  git(shop, "switch", "--create", "feature");
  writeTree(shop, { "BLOCKERS.md": note(DNS) });
  commitAll(shop);
  expect(await scanFourTimes(world)).toMatchObject({ idle: 2, total: 2 });

  git(shop, "switch", "main");
  expect(await scanFourTimes(world)).toMatchObject({ idle: 2, total: 2 });
  expect(await scanFourTimes(world.at("2027-01-20"))).toMatchObject({ idle: 1, stale: 1, total: 2 });
});

test("an entry that is resolved on one branch does not come back from another", async () => {
  const world = repository();
  const shop = world.path("shop");
  await world.json("scan", "shop");
  git(shop, "switch", "--create", "feature");
  writeTree(shop, { "BLOCKERS.md": note(KEY.replace("- ", "- [x] ")) });
  commitAll(shop);
  await world.json("scan");
  git(shop, "switch", "main");
  expect(await scanFourTimes(world)).toMatchObject({ resolved: 1, total: 1 });
});

test("worktrees and clones are one project, in any order, and each blocker is kept once", async () => {
  const world = repository();
  const shop = world.path("shop");
  git(shop, "worktree", "add", "../a-side");
  git(shop, "worktree", "add", ".worktrees/nested");
  git(world.root, "clone", "shop", "z-copy");
  writeTree(world.root, {
    "a-side/BLOCKERS.md": note(DNS, KEY),
    "z-copy/docs/BLOCKERS.md": note("- The vendor has not sent the contract\n"),
  });

  const scan = await world.json("scan", "a-side", "shop", "z-copy");
  expect(scan.projects).toMatchObject([{ name: "shop", path: shop, new: 3 }]);
  expect((await world.json("scan", "z-copy", "a-side")).totals.total).toBe(3);

  const { id } = (await world.json("next")).blocker;
  const claims = await Promise.all(
    ["a-side", "shop/.worktrees/nested"].map((cwd) =>
      runCli(["claim", id], { ...world.options, cwd: world.path(cwd) }),
    ),
  );
  expect(claims.map(({ code }) => code).sort()).toEqual([0, 3]);

  world.options.cwd = world.path("a-side");
  expect((await world.json("report", "From the worktree")).blocker.project_path).toBe(shop);
  expect((await world.json("list", "--project", ".")).total).toBe(4);
});

test("two clones that a registry lists by hand still keep each blocker once", async () => {
  const world = repository();
  git(world.root, "clone", "shop", "copy");
  writeTree(world.home, {
    "agents/blocker-engineer/projects.yaml": `- ${world.path("shop")}\n- ${world.path("copy")}\n`,
  });
  expect((await world.json("scan")).totals.total).toBe(1);
});

test("a moved repository keeps its blockers, at their new place", async () => {
  const world = repository();
  await world.json("scan", "shop");
  renameSync(world.path("shop"), world.path("moved"));
  await world.json("projects", "remove", "shop");

  expect((await world.json("scan", "moved")).projects).toMatchObject([{ new: 0, updated: 0 }]);
  expect((await world.json("next")).blocker).toMatchObject({
    project: "moved",
    project_path: world.path("moved"),
    source_artifact_path: world.path("moved/BLOCKERS.md"),
    handoff_target_project_path: world.path("moved"),
  });
});

test("an old worktree's copy of a resolved entry does not bring it back, but a new entry there does", async () => {
  const world = repository();
  git(world.path("shop"), "worktree", "add", "../side");
  await world.json("scan", "shop");
  writeTree(world.root, { "shop/BLOCKERS.md": note(KEY.replace("- ", "- [x] ")) });
  await world.json("scan");
  writeTree(world.root, { "shop/BLOCKERS.md": note() });
  expect(await scanFourTimes(world)).toMatchObject({ resolved: 1, total: 1 });

  writeTree(world.root, { "side/BLOCKERS.md": note() });
  await scanFourTimes(world);
  writeTree(world.root, { "side/BLOCKERS.md": note(KEY) });
  expect((await world.json("scan")).totals).toMatchObject({ resolved: 1, idle: 1 });
});

test("a blocker file that lies only in a worktree is named", async () => {
  const world = repository(blockerFile("shop", "committed"));
  git(world.path("shop"), "worktree", "add", "../side");
  writeTree(world.root, blockerFile("side", "astray"));
  expect((await world.json("scan", "shop")).problems).toEqual([
    { path: expect.stringMatching(/side.*astray/), message: expect.stringContaining(world.path("shop")) },
  ]);
});

test("a moved repository keeps its blockers while a clone of it is registered", async () => {
  const world = repository();
  git(world.root, "clone", "shop", "copy");
  git(world.path("shop"), "remote", "add", "origin", "https://example.com/shop.git");
  git(world.path("copy"), "remote", "set-url", "origin", "https://example.com/shop.git");
  await world.json("scan", "shop", "copy");
  renameSync(world.path("shop"), world.path("moved"));
  expect(await world.json("scan", "moved")).toMatchObject({ changes: [], totals: { total: 1 } });
});
