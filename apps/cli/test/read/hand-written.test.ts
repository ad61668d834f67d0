import { readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { blockerFile, idOf, readTree, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const FOLDER = "shop/.dev/ai/blockers";
const fileOf = (slug) => `${FOLDER}/2027-01-01-00-00-00Z-${slug}.md`;
const many = (count) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => blockerFile("shop", `item-${index}`)));

async function registered(tree, ...projects) {
  const world = new World(tree);
  await world.json("projects", "add", "shop", ...projects);
  return world;
}

test("bad files are named on every run, left untouched, and hide nothing", async () => {
  const bad = {
    [fileOf("at-sign")]: "---\ntype: blocker-bundle\nid: x\nstatus: idle\nowner: [@sam]\n---\n",
    [fileOf("conflict")]:
      "---\ntype: blocker-bundle\nid: y\n<<<<<<< HEAD\nstatus: idle\n=======\nstatus: stale\n>>>>>>> b\n---\n",
    [fileOf("empty")]: "",
    [fileOf("script")]: "---js\n{ id: process.exit(9) }\n---\n",
    [fileOf("too-big")]: "x".repeat(3_000_000),
  };
  const world = await registered({ ...many(46), ...bad, [`${FOLDER}/README.md`]: "# About\n" });
  for (const command of ["list", "scan", "list"]) {
    const { problems, total, totals } = await world.json(command);
    expect(total ?? totals.total).toBe(46);
    expect(problems.map(({ path }) => path)).toEqual(Object.keys(bad).map((name) => world.path(name)));
  }
  expect(readTree(world.root)).toMatchObject(bad);
  expect(await world.failure("show", "conflict")).toMatchObject({
    code: "invalid_file",
    message: expect.stringMatching(/conflict marker/i),
  });
});

test("a change keeps comments, unknown keys, spellings, a BOM and CRLF", async () => {
  const lines = [
    "\ufeff---",
    "# mine",
    "type: blocker-bundle",
    `id: ${idOf("odd")}`,
    "status: Idle # for now",
    "badge: 007",
    "size: 1e3",
    "urgent: no",
    "due: 2027-03-01",
    "---",
    "Body  ",
    "",
  ];
  const world = await registered({ [fileOf("odd")]: lines.join("\r\n") });
  const { blocker } = await world.json("claim", "odd");

  expect(blocker).toMatchObject({ badge: "007", size: "1e3", urgent: "no", due: "2027-03-01" });
  const after = readFileSync(blocker.path, "utf8");
  expect(after.startsWith(lines.slice(0, 9).join("\r\n").replace("Idle", "claimed"))).toBe(true);
  expect(after).toContain("---\r\nBody  \r\n");
  expect(after).not.toMatch(/[^\r]\n/);
});

test("a file of a newer format is read but never written", async () => {
  const file = blockerFile("shop", "future", { schema_version: "2.0" });
  const world = await registered({
    ...file,
    ...blockerFile("shop", "waits", { depends_on_blockers: [idOf("future")] }),
  });
  await world.json("scan");
  expect((await world.json("show", "future")).blocker.leverage).toBe(1);
  expect(await world.failure("claim", "future")).toMatchObject({
    exit: 1,
    message: expect.stringMatching(/future\.md .*schema_version/),
  });
  expect(readTree(world.root)).toMatchObject(file);
});

test("a duplicate ID is reported with both paths and never guessed at", async () => {
  const [text] = Object.values(blockerFile("shop", "twice"));
  const world = await registered({ [fileOf("twice")]: text, [fileOf("twice copy")]: text });
  const paths = [fileOf("twice"), fileOf("twice copy")].map((name) => world.path(name));
  const messages = [
    (await world.json("list")).problems[0],
    await world.failure("show", "twice"),
    await world.failure("claim", "twice"),
  ];
  for (const { message } of messages) for (const path of paths) expect(message).toContain(path);
  expect((await world.json("claim")).blocker).toBeNull();
});

test.each([3, 1600])(
  "among %i files, an edit of the same size and time, a deletion and a new file show at once",
  async (count) => {
    const world = await registered({
      ...many(count),
      ...blockerFile("shop", "upstream", { priority: 3 }),
      ...blockerFile("shop", "waits", { depends_on_blockers: [idOf("upstream")] }),
    });
    const editInPlace = (slug, from, to) => {
      const path = world.path(fileOf(slug));
      const { atime, mtime } = statSync(path);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
      utimesSync(path, atime, mtime);
    };
    const upstream = async () => (await world.json("show", "upstream")).blocker;
    expect(await upstream()).toMatchObject({ priority: 3, leverage: 1 });

    editInPlace("upstream", "priority: 3", "priority: 1");
    expect(await upstream()).toMatchObject({ priority: 1 });
    editInPlace("waits", '"idle"', "stale ");
    expect(await upstream()).toMatchObject({ leverage: 0 });
    writeTree(world.root, blockerFile("shop", "newcomer", { depends_on_blockers: [idOf("upstream")] }));
    expect(await upstream()).toMatchObject({ leverage: 1 });
    editInPlace("item-1", '"idle"', "stale ");
    expect((await world.json("list", "--status", "stale")).total).toBe(2);
    rmSync(world.path(fileOf("upstream")));
    expect(await world.failure("show", "upstream")).toMatchObject({ code: "not_found" });
  },
);

test("damaging or deleting the cache changes no answer", async () => {
  const world = await registered(many(5));
  world.at("2027-01-02");
  const answers = () => Promise.all([world.json("list"), world.json("search", "item")]);
  const before = await answers();
  const cache = world.path(".agents/.dev/ai/blockers/.cache");

  for (const name of readdirSync(cache)) {
    writeFileSync(`${cache}/${name}`, readFileSync(`${cache}/${name}`, "latin1").replaceAll("item", "evil"), "latin1");
  }
  expect(await answers()).toEqual(before);
  rmSync(cache, { recursive: true });
  expect(await answers()).toEqual(before);
});

test("an upstream in a project that is out of reach still blocks, and the link stays", async () => {
  const world = await registered(
    { ...blockerFile("shop", "waits", { depends_on_blockers: [idOf("far")] }), ...blockerFile("mount", "far") },
    "mount",
  );
  await world.json("scan");
  renameSync(world.path("mount"), world.path("unmounted"));

  expect((await world.json("scan")).partial).toBe(true);
  const list = await world.json("list");
  expect(list).toMatchObject({
    partial: true,
    blockers: [{ depends_on_blockers: [idOf("far")], waiting_on: [idOf("far")] }],
  });
});

test("a dangling edge and a hand-made loop are each reported once, and kept", async () => {
  const waits = (slug, upstream) => blockerFile("shop", slug, { depends_on_blockers: [idOf(upstream)] });
  const world = await registered({
    ...waits("a", "b"),
    ...waits("b", "c"),
    ...waits("c", "a"),
    ...waits("d", "nowhere"),
  });
  const { problems } = await world.json("scan");
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining("dangling"),
    expect.stringContaining("cycle"),
  ]);
  expect((await world.json("graph")).edges).toHaveLength(4);
  expect((await world.run("graph")).stdout).toContain("Cycle: a → b → c → a");
});

test("values read as they were meant when typed by hand", async () => {
  const fields = `type: blocker-bundle\nid: ${idOf("typed")}\nstatus: Idle\npriority: "2"\ncreated_at: 2027-01-05 09:30\ntags: stripe`;
  const world = await registered({ [fileOf("typed")]: `---\n${fields}\n---\n` });
  expect((await world.json("list", "--tag", "stripe")).blockers).toMatchObject([
    { status: "idle", priority: 2, created_at: "2027-01-05T09:30:00Z", tags: ["stripe"] },
  ]);
});
