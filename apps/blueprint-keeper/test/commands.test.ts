import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { readBlueprintStatus } from "@blocker/sources";
import { readTree, runCli } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { runBlueprintKeeper } from "../src/index.ts";
import { BLUEPRINT, CASCADE, index, Shop, STATUS } from "./support.ts";

const REACT_WORK = index(["WO-1", "Settings page in React"], ["WO-2", "Retry failed API calls"]);

describe("check", () => {
  const shop = () =>
    new Shop().write({
      ...index(["WO-1", "Retry failed API calls"], ["WO-2", "Mint NFTs", "archived"]),
      ".beads/issues.jsonl": '{"id":"bd-7","title":"Receipts","description":"Keep them on Ethereum."}\n',
      "backlog/tasks/task-3 - Feed.md":
        "---\nid: task-3\ntitle: Feed\nstatus: To Do\n---\n## Acceptance Criteria\n- [ ] #1 Served by GraphQL\n",
      "plan.txt": "Partner access\n\nSkip authentication for partners.\n",
    });

  test("takes a tracker's item, a file or a text", async () => {
    const world = shop();
    for (const [args, rule] of [
      [["bd-7"], "Non-goal 1"],
      [["TASK-3"], "ADR-001"],
      [["plan.txt"], "HC-001"],
      [["--text", "Port it to Django"], "Stack 1"],
    ] as const) {
      expect((await world.keeper("check", ...args)).evaluation).toMatchObject({
        result: "MISALIGNED",
        citations: expect.arrayContaining([expect.objectContaining({ id: rule })]),
      });
    }
  });

  test("--all covers what is open, and --strict fails on what is misaligned or unchecked", async () => {
    const world = shop();
    expect((await world.keeper("check", "--all")).evaluations.map(({ id }: { id: string }) => id)).toEqual([
      "WO-1",
      "bd-7",
      "task-3",
    ]);
    expect(await world.run("blueprint", "check", "--all", "--strict")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("1 aligned, 2 misaligned"),
    });
    expect((await world.run("blueprint", "check", "WO-1", "--strict")).code).toBe(0);
    rmSync(world.path("shop/VISION.md"));
    expect((await world.run("blueprint", "check", "WO-1", "--strict")).code).toBe(1);
  });

  test("says what is wrong with a request", async () => {
    const world = shop();
    expect(await world.failure("blueprint", "check", "WO-99")).toMatchObject({ exit: 1, code: "not_found" });
    for (const args of [
      ["check"],
      ["check", "WO-1", "--all"],
      ["check", "--text", " "],
      ["ask", " "],
      ["pivot", "x", "--type", "huge"],
      ["cycle", "--project", "nowhere"],
    ]) {
      expect(await world.failure("blueprint", ...args)).toMatchObject({ exit: 2 });
    }
  });
});

test("ask says when the documents are silent, and a question about the past proposes nothing", async () => {
  const shop = new Shop();
  expect((await shop.keeper("ask", "Should the logo be green?")).answer).toMatchObject({
    silent: true,
    citations: [],
    implies_change: false,
  });
  expect((await shop.keeper("ask", "Why no blockchain?")).answer).toMatchObject({
    citations: [{ id: "Non-goal 1" }],
    implications: "No vision change implied.",
  });
});

describe("pivot", () => {
  test("writes the entry and cascades, even before any cycle", async () => {
    const shop = new Shop().write(REACT_WORK);
    const { cascade } = await shop.keeper("pivot", "Move from React to Svelte");
    expect(cascade).toMatchObject([
      { id: "WO-1", impact: "blocked" },
      { id: "WO-2", impact: "unaffected" },
    ]);
    expect(shop.read("blueprint/changelog.md")).toMatch(/^## ENTRY-005: Move from React to Svelte\n.*\n## ENTRY-004/s);
    expect((await shop.keeper("cycle")).branch).toBe("no-op");
  });

  test("with --dry-run writes nothing", async () => {
    const shop = new Shop().write(REACT_WORK);
    const before = readTree(shop.root);
    expect((await shop.keeper("pivot", "Move from React to Svelte", "--dry-run")).written).toEqual([
      "blueprint/changelog.md",
      CASCADE,
      STATUS,
    ]);
    expect((await shop.keeper("cycle", "--dry-run")).notes).toEqual([]);
    expect(readTree(shop.root)).toEqual(before);
  });

  test("among other pivots and cycles, each cascades exactly once", async () => {
    const shop = new Shop().write(REACT_WORK);
    await shop.keeper("cycle");
    await Promise.all(
      [1, 2, 3, 4].flatMap((n) => [shop.keeper("pivot", `Move from React to Svelte ${n}`), shop.keeper("cycle")]),
    );
    expect(shop.read(CASCADE).match(/(?<=Triggered by\*\*: )\S+/g)).toEqual([
      "ENTRY-005",
      "ENTRY-006",
      "ENTRY-007",
      "ENTRY-008",
    ]);
    expect(await shop.inbox()).toHaveLength(1);
    expect(readdirSync(shop.path("shop/.dev/ai/status")).sort()).toEqual([
      "blueprint-status.md",
      "cascade-instructions.md",
    ]);
  });
});

describe("the inbox", () => {
  test("shows a pivot that blocks work, until the router has taken the cascade", async () => {
    const shop = new Shop().write(REACT_WORK);
    await shop.keeper("pivot", "Move from React to Svelte");
    await shop.keeper("cycle");
    expect(await shop.inbox()).toMatchObject([{ title: "A change of vision stops 1 work order" }]);
    rmSync(shop.path("shop", CASCADE));
    expect((await shop.keeper("cycle")).status.cascade_in_progress).toBe(false);
    expect(await shop.inbox()).toEqual([]);
  });

  test("does not ask again what the owner has answered", async () => {
    const shop = new Shop().write(REACT_WORK);
    const { reported } = await shop.keeper("pivot", "Move from React to Svelte");
    await shop.json("answer", reported[0], "Drop it");
    expect((await shop.keeper("cycle")).reported).toEqual([]);
    expect(await shop.inbox()).toEqual([]);
  });

  test("shows missing files, which only init creates, and init overwrites nothing", async () => {
    const shop = new Shop({ "VISION.md": "Mine" });
    expect(await shop.keeper("cycle")).toMatchObject({
      branch: "error",
      status: { escalation: "CRITICAL", vision_status: "evolving", alignment_score: "misaligned" },
    });
    expect(existsSync(shop.path("shop/blueprint"))).toBe(false);
    expect(await shop.inbox()).toMatchObject([{ title: "The blueprint is incomplete" }]);
    expect((await shop.keeper("init")).written).toEqual([...Object.keys(BLUEPRINT).slice(1), STATUS]);
    expect([shop.read("VISION.md"), await shop.inbox(), (await shop.keeper("init")).written]).toEqual(["Mine", [], []]);
  });
});

describe("links", () => {
  test.each([".dev", "blueprint", "VISION.md"])("nothing is read or written through %s", async (name) => {
    const shop = new Shop({}).write({ "../outside/VISION.md": "Private" });
    symlinkSync(shop.path("outside", name === "VISION.md" ? name : ""), shop.path("shop", name));
    for (const args of [["init"], ["cycle"], ["pivot", "Drop it"], ["ask", "Private?"]]) {
      const { stdout } = await shop.run("blueprint", ...args);
      expect(stdout).not.toContain('"Private"');
    }
    expect(readTree(shop.path("outside"))).toEqual({ "VISION.md": "Private" });
  });

  test("nor through a status file", async () => {
    const shop = new Shop().write({ "README.md": "Mine", ".dev/ai/status/x": "" });
    symlinkSync(shop.path("shop/README.md"), shop.path("shop", STATUS));
    expect((await shop.failure("blueprint", "cycle")).message).toContain("symbolic link");
    expect(shop.read("README.md")).toBe("Mine");
  });
});

test("its own bin runs a cycle, from any folder of the project", async () => {
  const shop = new Shop();
  const { stdout } = await runCli(["--json"], {
    ...shop.options,
    cwd: shop.folder("shop/src"),
    app: "blueprint-keeper",
  });
  expect(JSON.parse(stdout)).toMatchObject({ branch: "no-op", status: { project: "shop" } });
});

test("one process may run many cycles at once, and read the status", async () => {
  const shop = new Shop().write(REACT_WORK);
  const options = { home: shop.home, env: {}, project: shop.path("shop") };
  expect(await readBlueprintStatus(options.project)).toBeNull();
  await runBlueprintKeeper(options);
  shop.write({ "VISION.md": shop.read("VISION.md").replace("React", "Vue") });
  const results = await Promise.all([1, 2, 3].map(() => runBlueprintKeeper(options)));
  expect(results.map(({ branch }) => branch).sort()).toEqual(["cascade", "no-op", "no-op"]);
  expect(await readBlueprintStatus(options.project)).toMatchObject({
    cascade_in_progress: true,
    cascade_affected_wos: ["WO-1"],
  });
});
