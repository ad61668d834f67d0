import { readFileSync, symlinkSync } from "node:fs";
import { blockerFile, idOf, readTree, runCli, World } from "@blocker/testing";
import { expect, test } from "vitest";

async function withBlockers(...slugs) {
  const world = new World(Object.assign({}, ...slugs.map((slug) => blockerFile("shop", slug)))).at(
    "2027-03-13T20:00:00Z",
  );
  await world.json("projects", "add", "shop");
  return world;
}

test("claim, note and resolve keep the log and the views current, and store no token", async () => {
  const world = await withBlockers("fix-dns");
  const { token, blocker } = await world.json("claim", "--as", "ada-bot");
  expect(blocker).toMatchObject({ status: "claimed", claimed_by: "ada-bot", lease_expires_at: "2027-03-14T20:00:00Z" });
  expect(readFileSync(world.path(".agents/.dev/ai/blockers/MASTER-INDEX.md"), "utf8")).toContain("claimed: 1");
  expect(await world.failure("note", "fix-dns", "Hello")).toMatchObject({ exit: 3, code: "token_required" });
  expect((await world.json("note", "fix-dns", "Halfway", "--token", token)).blocker.status).toBe("in_progress");
  expect(Object.values(readTree(world.root)).join()).not.toContain(token);

  const { stdout } = await world.run("resolve", "fix-dns", "--proof", "It resolves", "--token", token);
  expect(stdout).toContain('Resolved "fix dns"');
  expect((await world.json("show", "fix-dns")).blocker).toMatchObject({
    status: "resolved",
    all_resolved: true,
    claimed_by: null,
    attempts_count: 2,
    attempts: [
      { agent: "ada-bot", outcome: "partial", notes: "Halfway" },
      { outcome: "success", notes: "It resolves" },
    ],
  });
  expect(readFileSync(world.path("shop/.dev/ai/blockers/INDEX.md"), "utf8")).toContain("resolved: 1");
});

test("of eight commands that claim at once, one wins and the rest learn who holds it", async () => {
  const world = await withBlockers("prize");
  const results = await Promise.all(
    [0, 0, 2, 3, 4, 5, 6, 7].map((agent) => world.run("claim", "prize", "--as", `agent-${agent}`, "--json")),
  );
  const replies = results.map(({ code, stdout }) => ({ code, ...JSON.parse(stdout) }));
  const [winner, ...others] = replies.sort((a, b) => a.code - b.code);
  expect(winner.token).toHaveLength(32);
  for (const { code, error } of others) {
    expect(code).toBe(3);
    expect(error.message).toContain(`held by ${winner.blocker.claimed_by} until 2027-03-14T20:00:00Z`);
  }
});

test("a lease runs out with no scan, a renewed one holds, and the former holder is refused", async () => {
  const world = await withBlockers("dies", "lives");
  const dead = await world.json("claim", "dies", "--as", "a");
  const alive = await world.json("claim", "lives", "--as", "a");
  await world.at("2027-03-14T19:00:00Z").json("renew", "lives", "--token", alive.token);

  world.at("2027-03-14T21:00:00Z");
  expect(await world.failure("claim", "lives")).toMatchObject({ exit: 3, code: "claim_conflict" });
  const { blocker } = await world.json("claim", "--as", "b");
  const taken = readFileSync(blocker.path, "utf8");
  expect(taken).toContain("b released stale claim from a");
  for (const args of [["resolve", "--proof", "x"], ["renew"], ["release"], ["note", "x"], ["link", "lives"]]) {
    const [command, ...rest] = args;
    expect(await world.failure(command, "dies", ...rest, "--token", dead.token, "--as", "b")).toMatchObject({
      exit: 3,
      code: "wrong_token",
    });
  }
  expect(readFileSync(blocker.path, "utf8")).toBe(taken);
});

test("a lease lasts 24 hours across zones and a clock change, and then a scan releases it", async () => {
  const world = await withBlockers("travels");
  world.options.env.TZ = "America/Denver";
  await world.at("2027-03-13T13:00:00-07:00").json("claim", "travels");
  world.options.env.TZ = "Asia/Tokyo";
  expect((await world.at("2027-03-15T05:00:00+09:00").json("scan")).projects[0].released).toBe(0);
  expect((await world.at("2027-03-15T05:00:01+09:00").json("scan")).projects[0].released).toBe(1);
  expect((await world.json("show", "travels")).blocker).toMatchObject({
    status: "idle",
    claimed_by: null,
    attempts: [],
  });
});

test("the owner's --force is logged, and an agent's run may not use it", async () => {
  const world = await withBlockers("held");
  await world.json("claim", "held", "--as", "bot", "--lease", "2h");
  world.options.env.BLOCKER_AGENT_RUN = "1";
  expect(await world.failure("release", "held", "--force")).toMatchObject({ code: "owner_only" });
  expect(await world.failure("answer", "held", "Yes")).toMatchObject({ code: "owner_only" });
  world.options.env.BLOCKER_AGENT_RUN = "";
  await world.json("release", "held", "--force");
  expect((await world.json("show", "held")).log.join("\n")).toContain("owner used --force on the claim of bot");
});

test("a resolved blocker keeps its first resolution until it is reopened", async () => {
  const world = await withBlockers("done");
  await world.json("resolve", "done", "--proof", "First");
  expect(await world.failure("claim", "done")).toMatchObject({ exit: 3 });
  expect(await world.failure("resolve", "done", "--proof", "Second")).toMatchObject({ exit: 3 });
  expect((await world.json("show", "done")).blocker.resolution).toBe("First");
  expect((await world.json("reopen", "done")).blocker).toMatchObject({
    status: "idle",
    resolved_at: null,
    all_resolved: false,
  });
});

test.each(["null", "", "../x", "fix", "BLK"])("a change that names %j touches nothing", async (name) => {
  const world = await withBlockers("fix-dns");
  const before = readTree(world.path("shop"));
  expect((await world.failure("resolve", name, "--proof", "x")).exit).toBeGreaterThan(0);
  expect(readTree(world.path("shop"))).toEqual(before);
});

test("a note, a link and an escalation at once are all kept", async () => {
  const world = await withBlockers("busy", "upstream");
  await Promise.all([
    world.json("note", "busy", "One"),
    world.json("link", "busy", "upstream"),
    world.json("escalate", "busy", "--reason", "user_input", "--detail", "Which zone?"),
    world.json("note", "busy", "Two"),
  ]);
  const { blocker } = await world.json("show", "busy");
  expect(blocker).toMatchObject({ status: "unresolvable", attempts_count: 3, depends_on_blockers: [idOf("upstream")] });
  expect(blocker.attempts.map(({ notes }) => notes).sort()).toEqual(["One", "Two", "requires_user_input: Which zone?"]);
});

test("claiming the next one passes over files that cannot be written", async () => {
  const world = new World({
    ...blockerFile("shop", "too-new", { schema_version: "2.0", priority: 1 }),
    ...blockerFile("shop", "plain"),
    ...blockerFile("locked", "out-of-reach", { priority: 2 }),
    "locked/.dev/ai/blockers/.lock/in-the-way": "",
  });
  await world.json("projects", "add", "shop", "locked");
  expect((await world.json("next", "--project", "shop")).blocker.id).toBe(idOf("plain"));
  expect((await world.json("claim")).blocker.id).toBe(idOf("plain"));
});

test("a claim on the owner's blocker does not suggest resolving it", async () => {
  const world = new World(blockerFile("shop", "pay", { category: "Payment/billing needed" }));
  await world.json("projects", "add", "shop");
  const { stdout } = await world.run("claim", "pay");
  expect(stdout).toContain("blocker escalate pay");
  expect(stdout).not.toContain("blocker resolve");
});

test("evidence that does not exist is refused", async () => {
  const world = await withBlockers("fix-dns");
  expect(await world.failure("resolve", "fix-dns", "--proof", "Done", "--evidence", "dig.txt")).toMatchObject({
    code: "not_found",
  });
  expect((await world.json("show", "fix-dns")).blocker.status).toBe("idle");
});

test("two homes that reach a project by its real path and by a link meet at one lock", async () => {
  const world = await withBlockers("prize");
  symlinkSync(world.path("shop"), world.path("link"));
  await world.json("projects", "add", "link", "--home", "other");
  const claim = (home) => runCli(["claim", "prize", "--home", home], world.options);
  const results = await Promise.all([".agents", "other", ".agents", "other"].map(claim));
  expect(results.map(({ code }) => code).sort()).toEqual([0, 3, 3, 3]);
});
