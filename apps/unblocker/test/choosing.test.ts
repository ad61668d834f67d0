import { symlinkSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { git, idOf, readTree } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { Portfolio, SUPERVISOR } from "./helpers.ts";

const passing = { check: "file:README.md" };
const handles = (items) => items.map(({ handle }) => handle);

describe("the order", () => {
  const blockers = {
    urgent: { ...passing, priority: 1 },
    upstream: { ...passing, priority: 4 },
    downstream: { ...passing, project: "blog", priority: 1, depends_on_blockers: [idOf("upstream")] },
  };

  test("takes one blocker, the one that holds up most, and names what it freed", async () => {
    const { cycles } = await new Portfolio(blockers).unblock();
    expect(cycles).toMatchObject([{ handle: "upstream", outcome: "resolved", freed: [{ id: idOf("downstream") }] }]);
    expect(cycles[0].handoffs.map(({ project }) => project)).toEqual(["shop", "blog"]);
  });

  test("goes on with --all, to what has just been freed, and then finds nothing", async () => {
    const world = new Portfolio(blockers);
    expect(handles((await world.unblock({ all: true })).cycles)).toEqual(["upstream", "downstream", "urgent"]);
    expect(await world.unblock({ all: true })).toMatchObject({ cycles: [], skipped: [] });
  });

  test("is the same with --all, in its dry run, and one run at a time", async () => {
    const waiting = (...slugs) => ({ ...passing, depends_on_blockers: slugs.map(idOf) });
    const world = new Portfolio({
      ...blockers,
      hub: waiting("urgent"),
      a: waiting("hub"),
      b: waiting("hub", "upstream"),
    });
    const planned = await world.unblock({ all: true, dryRun: true });
    const taken = [];
    for (const _ of planned.cycles) taken.push(...handles((await world.unblock()).cycles));
    expect(taken).toEqual(["upstream", "urgent", "hub", "downstream", "a", "b"]);
    expect([handles(planned.cycles), planned.skipped]).toEqual([taken, []]);
  });

  test("gives each blocker to one of several runs at once", async () => {
    const world = new Portfolio({ a: passing, b: passing, c: { category: "Approval needed" } });
    const runs = await Promise.all([1, 2, 3].map(() => world.json("unblock", "--all")));
    expect(handles(runs.flatMap(({ cycles }) => cycles)).sort()).toEqual(["a", "b", "c"]);
    expect(new Set(runs.map(({ run_id }) => run_id)).size).toBe(3);
  });

  test("leaves a blocker that another holds", async () => {
    const world = new Portfolio({ held: passing });
    await openCatalog(world.settings).claim("held");
    expect((await world.unblock()).cycles).toEqual([]);
    expect((await world.unblock({ words: ["held"] })).skipped).toMatchObject([{ cause: "taken" }]);
  });

  test.each([
    ["resolved", "closed"],
    ["unresolvable", "still_failing"],
  ])("says why a named blocker that is %s is not taken", async (status, cause) => {
    const { skipped } = await new Portfolio({ it: { status } }).unblock({ words: ["IT"] });
    expect(skipped).toMatchObject([{ handle: "it", cause }]);
  });
});

describe("what is skipped", () => {
  test.each([
    ["nothing_to_try", {}, "nothing to try"],
    ["nothing_to_try", { category: "Unknown blocker" }, "nothing to try"],
    ["nothing_to_try", { check: "http://127.0.0.1:9/" }, "authorities enable host:127.0.0.1:9"],
    ["nothing_to_try", { check: "file:../blog/README.md" }, "outside the blocker's scope"],
    ["nothing_to_try", { check: "run:make" }, "is not a check"],
    ["nothing_to_try", { category: "Approval needed", returned_to_agents: true }, "blocker claim it"],
    ["nothing_to_try", { check: "env:MISSING", returned_to_agents: true }, "MISSING is not set"],
    ["early", { category: "Time/date window needed", check: "after:2027-03-01" }, "2027-03-01T00:00:00Z has not come"],
    ["nothing_to_try", { category: "External project/team dependency", dependency_hints: ["ledger"] }, 'for "ledger"'],
    ["early", { category: "Time/date window needed" }, "after:"],
    ["upstream", { ...passing, depends_on_blockers: [idOf("first")] }, idOf("first")],
    ["scope", { ...passing, where_to_act: "/etc/hosts" }, "/etc/hosts"],
    ["scope", { ...passing, user_action_required: "Edit ../shop-old/config.json." }, "../shop-old/config.json lies"],
    ["scope", { ...passing, related_work: ["link/README.md"] }, "link/README.md"],
    ["scope", { ...passing, body: "\n**Decision needed:** Keep `/srv/old data/db`?\n" }, "/srv/old data/db"],
    ["still_failing", { status: "unresolvable", check: "env:MISSING" }, "MISSING is not set"],
  ])("stays unchanged: %s %j", async (cause, fields, advice) => {
    const world = new Portfolio({ first: { status: "unresolvable" }, it: fields });
    symlinkSync(world.path("blog"), world.path("shop/link"));
    const before = readTree(world.path("shop/.dev"));
    const { cycles, skipped } = await world.unblock();
    expect(cycles).toEqual([]);
    expect(skipped).toMatchObject([{ handle: "it", cause, reason: expect.stringContaining(advice) }]);
    expect(readTree(world.path("shop/.dev"))).toEqual(before);
  });

  test("is not what lies in external_dirs", async () => {
    const world = new Portfolio();
    const outside = world.path("blog");
    world.add({ it: { external_dirs: [outside], where_to_act: outside, check: `file:${outside}/README.md` } });
    const [cycle] = (await world.unblock()).cycles;
    expect(cycle.handoffs[0].evidence_path).toBe(world.path("blog/README.md"));
  });

  test("is everything, in a dry run", async () => {
    const world = new Portfolio({ a: passing, b: { category: "Approval needed" } });
    const before = readTree(world.root);
    const { cycles } = await world.unblock({ all: true, dryRun: true });
    expect(cycles.map(({ actions }) => actions.at(-1))).toEqual([
      "would resolve it",
      "would put it to the owner as requires_user_decision",
    ]);
    expect(readTree(world.root)).toEqual(before);
  });
});

describe("scope words", () => {
  function portfolio() {
    const world = new Portfolio({
      plain: passing,
      "shop-ops": { ...passing, workstream: "ops" },
      "shop-web": { ...passing, workstream: "web" },
      "blog-ops": { ...passing, workstream: "ops", project: "blog" },
    });
    const project = (name, streams) => ({
      path: world.path(name),
      workstreams: streams.map((stream) => ({ name: stream, roots: [world.path(name)] })),
    });
    const projects = [project("shop", ["ops", "web"]), project("blog", ["ops"])];
    return world.write({ [`${SUPERVISOR}/projects.yaml`]: JSON.stringify({ projects }) });
  }
  const everything = ["blog-ops", "plain", "shop-ops", "shop-web"];

  test.each([
    ["me", everything],
    ["Unblock work", everything],
    ["blocker engineer", everything],
    ["me web", ["shop-web"]],
    ["work in web", ["shop-web"]],
    ["workstream web", ["shop-web"]],
    ["unblock me workstream ops in ROOT/blog", ["blog-ops"]],
    ["workstream default in shop", ["plain"]],
    ["work in ROOT/blog", ["blog-ops"]],
    ["blog", ["blog-ops"]],
    ["plain", ["plain"]],
  ])("%s", async (phrase, expected) => {
    const world = portfolio();
    const words = phrase.replace("ROOT", world.root).split(" ");
    expect(handles((await world.unblock({ words, all: true, dryRun: true })).cycles)).toEqual(expected);
  });

  test("prefer the current project's workstream, and agree with the options", async () => {
    const world = portfolio();
    const taken = async (options) => handles((await world.unblock({ ...options, all: true, dryRun: true })).cycles);
    expect(await taken({ words: ["ops"], cwd: world.path("blog") })).toEqual(["blog-ops"]);
    expect(await taken({ words: ["ops"], project: "shop" })).toEqual(["shop-ops"]);
    expect(await taken({ workstream: "ops" })).toEqual(["blog-ops", "shop-ops"]);
  });

  test("take a git worktree for its project", async () => {
    const world = portfolio();
    git(world.path("blog"), "init");
    git(world.path("blog"), "commit", "--allow-empty", "-m", "Start");
    git(world.path("blog"), "worktree", "add", "../side");
    for (const options of [{ project: "./side" }, { words: ["in", "./side"] }, { words: ["ops", "in", "./side"] }]) {
      expect(handles((await world.unblock({ ...options, all: true, dryRun: true })).cycles)).toEqual(["blog-ops"]);
    }
  });

  test.each([
    [{ words: ["plain"], project: "blog" }, "not in the scope"],
    [{ words: ["me", "ops"] }, "2 projects have a workstream"],
    [{ words: ["me", "Web"] }, '"Web" is no workstream, project or blocker in shop, blog'],
    [{ words: ["workstream", "web", "in", "blog"] }, 'No workstream is named "web" in blog'],
    [{ words: ["blog"], project: "shop" }, "different scopes"],
    [{ agent: "no-such-agent" }, "was not found"],
    [{ timeout: "2d" }, "at most 12 hours"],
  ])("refuse %j", async (options, message) => {
    await expect(portfolio().unblock(options)).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringContaining(message),
    });
  });
});
