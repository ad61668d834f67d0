import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { commitAll, readTree, World } from "@blocker/testing";
import { expect, test } from "vitest";

function inShop() {
  const world = new World({ "shop/src/x": "", "auth/x": "" }).at("2027-01-05T09:30:00Z");
  commitAll(world.path("shop"));
  world.options.cwd = world.path("shop/src");
  return world;
}

test("a report registers the repository around it, with its provenance", async () => {
  const world = inShop();
  Object.assign(world.options.env, {
    BLOCKER_AGENT_TASK_ID: "task-9",
    BLOCKER_HANDOFF_TARGET_AGENT_ROLE: "checkout agent",
  });
  const { blocker, created } = await world.json(
    "report",
    "The Stripe API key is missing",
    "--work-order",
    "WO-4",
    "--tag",
    "stripe,ci",
    "--check",
    "env:STRIPE_KEY",
  );

  expect(created).toBe(true);
  expect(blocker).toMatchObject({
    project_path: world.path("shop"),
    category: "Credential/API key needed",
    tags: ["stripe", "ci"],
    check: "env:STRIPE_KEY",
    agent_task_id: "task-9",
    origin_cwd: world.path("shop/src"),
    handoff_target_work_order_id: "WO-4",
    handoff_target_agent_role: "checkout agent",
  });
});

test("a retry changes nothing, a second reporter is added, and a return shows the earlier fix", async () => {
  const world = inShop();
  const report = (order) => world.json("report", "Staging certificate expired", "--work-order", order);
  const { blocker } = await report("WO-1");
  const text = readFileSync(blocker.path, "utf8");
  expect((await report("WO-1")).created).toBe(false);
  expect(readFileSync(blocker.path, "utf8")).toBe(text);
  expect((await report("WO-2")).blocker.handoff_targets).toMatchObject([
    { work_order_id: "WO-1" },
    { work_order_id: "WO-2" },
  ]);

  const { handoffs } = await world.json("resolve", blocker.id, "--proof", "Ran the renewal job");
  expect(handoffs.map(({ phrase }) => phrase)).toEqual(
    ["WO-1", "WO-2"].map((order) => `the supervisor has unblocked you for ${order} in ${world.path("shop")}`),
  );
  expect(await report("WO-3")).toMatchObject({
    created: true,
    blocker: { possible_recurrence_of: blocker.id },
    similar: [{ id: blocker.id, resolution: "Ran the renewal job" }],
  });
});

test("alike reports about different things are never merged", async () => {
  const world = inShop();
  await world.json("report", "Permission denied on the images bucket");
  expect((await world.json("report", "Permission denied on the billing database")).created).toBe(true);
  expect((await world.json("list")).total).toBe(2);
});

test("hints are linked at once, whichever end is reported first", async () => {
  const world = inShop();
  const early = await world.json("report", "Login page", "--hint", "Waiting on auth for SSO");
  const upstream = await world.json("report", "Ship SSO", "--project", world.path("auth"), "--tag", "sso");
  const late = await world.json("report", "Admin page", "--hint", "Needs auth SSO");
  expect(upstream.blocker.leverage).toBe(1);
  expect(late.blocker.waiting_on).toEqual([upstream.blocker.id]);
  expect(readFileSync(upstream.blocker.path, "utf8")).toContain(early.blocker.id);
  expect((await world.json("scan")).projects).toMatchObject([{ updated: 0 }, { updated: 0 }]);
});

test("twenty reports in one second get twenty files", async () => {
  const world = inShop();
  const reports = await Promise.all(
    Array.from({ length: 20 }, (_, index) => world.json("report", "Same title", "--action", `Ask ${index}`)),
  );
  expect(new Set(reports.map(({ blocker }) => blocker.id)).size).toBe(20);
  expect(await world.json("list")).toMatchObject({ total: 20, problems: [] });
});

test("any title round-trips under a safe name", async () => {
  const world = inShop();
  for (const title of ["a: b", "$15,000 $&", "x | y", "等待审批", "需要密钥", "long ".repeat(60).trim(), "../../up"]) {
    const { blocker } = await world.json("report", title);
    expect(blocker.title).toBe(title);
    expect(blocker.id).toMatch(/^BLK-[\d-]+Z-[a-z\d-]{1,60}$/);
  }
  expect((await world.json("report", "two\nlines")).blocker.title).toBe("two lines");
  const index = readFileSync(world.path("shop/.dev/ai/blockers/INDEX.md"), "utf8");
  expect(index.match(/^- .*BLK-/gm)).toHaveLength(8);
  expect(index).toContain("15,000");
});

test("a bad report registers and writes nothing", async () => {
  const world = inShop();
  const before = readTree(world.root);
  for (const args of [
    [" "],
    ["x", "--priority", "9"],
    ["x", "--check", "rm -rf /"],
    ["x", "--category", "odd"],
    ["x", "--project", "typo"],
  ]) {
    expect((await world.failure("report", ...args)).exit).toBe(2);
  }
  expect(readTree(world.root)).toEqual(before);
});

test("a repeat says which of its facts were not taken over", async () => {
  const world = new World({ "shop/x": "" });
  const report = (...args) => world.json("report", "The key is missing", "--project", "shop", ...args);
  await report("--tag", "stripe");
  expect((await report("--tag", "stripe")).warnings).toEqual([]);
  expect((await report("--check", "env:KEY", "--priority", "1")).warnings).toEqual([
    expect.stringContaining("check, priority"),
  ]);
});

test("the reason does not repeat the ask", async () => {
  const world = new World({ "shop/x": "" });
  await world.json("report", "Red", "--project", "shop", "--action", "It broke.", "--because", "It broke. Ada knows.");
  expect((await world.run("next")).stdout).toMatch(/Ask +It broke\.\n +Why +Ada knows\./);
});

test("the ID of a newest file that is broken or archived is not used again", async () => {
  const world = inShop();
  const report = async () => (await world.json("report", "Same title")).blocker;
  const broken = await report();
  writeFileSync(broken.path, "---\nid: [");
  const archived = await report();
  mkdirSync(world.path("shop/.dev/ai/blockers/archive"));
  renameSync(archived.path, world.path("shop/.dev/ai/blockers/archive/old.md"));
  world.at("2027-01-05T09:30:01Z");
  expect(new Set([broken.id, archived.id, (await report()).id]).size).toBe(3);
  expect(readFileSync(broken.path, "utf8")).toBe("---\nid: [");
});
