import { rmSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { blockerFile, commitAll, git, idOf, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const TITLE = "The cache may grow too large";
const note = (title = TITLE) => `# Blockers\n\n## ${title}\n\nSomeone should look at it.\n`;
const SLUG = "the-cache-may-grow-too-large";

async function shop(extra = {}) {
  const world = new World({ "shop/BLOCKERS.md": note(), ...extra }).at("2027-01-05");
  commitAll(world.path("shop"));
  await world.json("scan", "shop");
  const { id } = (await world.json("show", "cache-may")).blocker;
  return { world, id };
}

test("show names both commands, dismiss tells no waiter that it is free, and reopen undoes it", async () => {
  const { world, id } = await shop();
  expect((await world.run("show", id)).stdout).toMatch(/blocker dismiss the-cache.*\n.*blocker categorize the-cache/);
  await world.json("report", "Ship it", "--project", "shop", "--depends-on", id);
  expect((await world.run("show", "ship-it")).stdout).not.toContain("blocker dismiss");

  const waiting = world.json("wait", id);
  const dismissed = await world.json("dismiss", id, "--reason", "Only a risk");
  expect(dismissed).toMatchObject({ blocker: { status: "superseded", dismissed: true }, handoffs: [] });
  const { outcome, message } = await waiting;
  expect([outcome, message]).toEqual(["dismissed", expect.stringContaining("Only a risk")]);
  expect(message).not.toContain("unblocked");
  expect((await world.json("show", "ship-it")).blocker.waiting_on).toEqual([]);
  expect((await world.failure("claim", id)).hint).toContain("blocker reopen");

  expect((await world.json("reopen", id)).blocker).not.toHaveProperty("dismissed");
  expect((await world.json("scan")).totals).toMatchObject({ idle: 2, total: 2 });
});

test("a dismissed find is no target for a link, a hint or a likeness", async () => {
  const { world, id } = await shop(blockerFile("shop", "other"));
  await world.json("dismiss", id);
  expect((await world.failure("link", "other", id)).code).toBe("wrong_status");
  const again = await world.json("report", TITLE, "--project", "shop", "--hint", `shop: ${TITLE}`);
  expect(again.blocker).toMatchObject({ depends_on_blockers: [], possible_recurrence_of: null });
  expect(again.similar.map((match) => match.id)).not.toContain(id);
});

test("neither command is for an agent", async () => {
  const { world, id } = await shop();
  const asAgent = openCatalog({ home: world.home, env: {}, watch: false }).actingAs({ agent: true });
  await expect(asAgent.dismiss(id)).rejects.toMatchObject({ code: "owner_only" });
  await expect(asAgent.categorize(id, "tool")).rejects.toMatchObject({ code: "owner_only" });
  world.options.env = { BLOCKER_AGENT_RUN: "1" };
  expect((await world.failure("dismiss", id)).code).toBe("owner_only");
  expect((await world.failure("categorize", id, "tool")).code).toBe("owner_only");
});

test("a claimed blocker needs --force, and a category must be one", async () => {
  const { world, id } = await shop();
  expect(await world.failure("categorize", id, "decision")).toMatchObject({ exit: 2, code: "ambiguous" });
  expect(await world.failure("categorize", id, "weather")).toMatchObject({ exit: 2, code: "usage" });
  await world.json("claim", id);
  expect((await world.failure("dismiss", id)).code).toBe("token_required");
  const { blocker } = await world.json("categorize", id, "user", "decision", "--force");
  expect(blocker).toMatchObject({ category: "User decision needed", status: "claimed" });
});

test("a report that is repeated after its category was corrected creates nothing", async () => {
  const { world } = await shop();
  const report = () => world.json("report", "Raise the quota", "--project", "shop", "--category", "service");
  await world.json("categorize", (await report()).blocker.id, "payment");
  expect(await report()).toMatchObject({ created: false, blocker: { category: "Payment/billing needed" } });
});

test("a dismissed find stays away when a worktree has it, in its old note or another", async () => {
  const { world, id } = await shop();
  await world.json("dismiss", id);
  git(world.path("shop"), "worktree", "add", "-b", "feature", world.path("tree"));
  writeTree(world.root, { "tree/docs/BLOCKERS.md": note() });
  expect((await world.json("scan")).totals).toMatchObject({ superseded: 1, total: 1 });
  rmSync(world.path("shop/BLOCKERS.md"));
  expect((await world.json("scan")).totals).toMatchObject({ superseded: 1, total: 1 });
});

const CHANGES = {
  "stayed as it was": {},
  moved: { "BLOCKERS.md": "", "docs/BLOCKERS.md": note() },
  grew: { "BLOCKERS.md": note(`Worry: ${TITLE} in spring`) },
};

test.each(Object.entries(CHANGES))(
  "both outlast git clean, a scan and a restore, when the entry %s",
  async (_, files) => {
    for (const [correction, expected] of [
      [["dismiss", SLUG], { dismissed: true }],
      [["categorize", SLUG, "legal"], { category: "Policy/legal decision needed" }],
    ] as const) {
      const { world, id } = await shop();
      await world.json(...correction);
      git(world.path("shop"), "clean", "-fdx");
      writeTree(world.path("shop"), files);
      await world.at("2027-01-06").json("scan");
      await world.json("doctor", "--restore");
      await world.json("scan");
      expect((await world.json("list", "--all")).blockers).toMatchObject([{ id, ...expected }]);
    }
  },
);

test("a hint that led to a dismissed find is linked to the real blocker by the next scan", async () => {
  const sso = { tags: ["sso"], user_action_required: "Implement sso" };
  const world = new World({
    ...blockerFile("auth", "false-one", sso),
    ...blockerFile("auth", "real-one", sso),
    ...blockerFile("shop", "login", { dependency_hints: ["auth sso"], depends_on_blockers: [idOf("false-one")] }),
  });
  await world.json("scan", "auth", "shop");
  await world.json("dismiss", "false-one");
  await world.json("scan");
  expect((await world.json("show", "login")).blocker.waiting_on).toEqual([idOf("real-one")]);
});
