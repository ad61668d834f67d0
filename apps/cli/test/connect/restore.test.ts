import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homePaths } from "@blocker/store";
import { commitAll, git, World } from "@blocker/testing";
import { expect, test } from "vitest";

const NOTE = "# Blockers\n\n- Waiting for the owner to choose a payment provider\n";

async function shop(note = "") {
  const world = new World({ "shop/BLOCKERS.md": note }).at("2027-01-10T12:00:00Z");
  world.options.cwd = world.path("shop");
  commitAll(world.path("shop"));
  await world.json("scan", ".");
  const clean = (day = 11) => {
    git(world.path("shop"), "clean", "-fdx");
    world.at(`2027-01-${day}T12:00:00Z`);
  };
  return { world, clean, all: async () => (await world.json("list", "--all")).blockers };
}

test("doctor notices what git clean took, and --restore brings back its latest text, out of git", async () => {
  const { world, clean } = await shop();
  await world.json("report", "Pick a name");
  await world.json("report", "Flaky build");
  const { token } = await world.json("claim", "flaky-build");
  const { blocker, handoffs } = await world.json("answer", "pick-a-name", "Call it Shop");
  const texts = () => [blocker.path, handoffs[0].note_path].map((path) => readFileSync(path, "utf8"));
  const before = texts();
  clean();
  expect((await world.run("doctor")).stdout).toMatch(/3 files missing.*blocker doctor --restore/s);
  expect(existsSync(world.path("shop/.dev"))).toBe(false);

  const { ok, restored } = await world.json("doctor", "--restore");
  expect([ok, restored.files.length, texts()]).toEqual([true, 3, before]);
  expect(git(world.path("shop"), "status", "--short")).toBe("");
  expect(readFileSync(world.path("shop/.dev/ai/blockers/INDEX.md"), "utf8")).toContain("flaky-build");
  expect((await world.json("note", "flaky-build", "Still mine", "--token", token)).blocker.status).toBe("in_progress");
  expect((await world.json("doctor", "--restore")).restored.files).toEqual([]);
});

test("an answered blocker takes the place of the copy that a scan has made since", async () => {
  const { world, clean, all } = await shop(NOTE);
  const [{ id }] = await all();
  await world.json("answer", id, "Stripe");
  clean();
  await world.json("scan");
  const [copy] = await all();
  await world.json("report", "Checkout page", "--depends-on", copy.id);
  const { restored } = await world.json("doctor", "--restore");
  await world.json("scan");
  expect(await all()).toMatchObject([
    { title: "Checkout page", depends_on_blockers: [id] },
    { id, owner_answer: "Stripe" },
  ]);
  expect(readFileSync(restored.replaced[0].moved_to, "utf8")).toContain(copy.id);
});

test("a copy that someone has worked on stays, also after a second loss", async () => {
  const { world, clean, all } = await shop(NOTE);
  await world.json("answer", (await all())[0].id, "Stripe");
  clean();
  await world.json("scan");
  const { blocker } = await world.json("answer", (await all())[0].id, "Adyen");
  expect(await world.json("doctor", "--restore")).toMatchObject({
    ok: true,
    restored: { skipped: [{ successor: blocker.id }] },
  });
  clean(12);
  await world.json("doctor", "--restore");
  expect(await all()).toMatchObject([{ owner_answer: "Adyen" }]);
});

test("a link to a blocker that only a scan knew follows it to its new ID", async () => {
  const { world, clean, all } = await shop(NOTE);
  await world.json("projects", "add", world.folder("app"));
  await world.json("report", "Checkout page", "--project", "app", "--depends-on", (await all())[0].id);
  rmSync(homePaths(world.home).journal);
  clean();
  await world.json("scan");
  expect((await world.json("doctor", "--restore")).ok).toBe(true);
  expect((await all())[0]).toMatchObject({ project: "shop", leverage: 1 });
});

test("it overwrites nothing, doubles no renamed file, and writes only in our folders", async () => {
  const { world, all } = await shop();
  const edited = (await world.json("report", "Edited")).blocker.path;
  const renamed = (await world.json("report", "Renamed")).blocker.path;
  const text = `${readFileSync(edited, "utf8")}Mine.\n`;
  writeFileSync(edited, text);
  renameSync(renamed, renamed.replace("renamed", "other"));
  const strays = [
    "shop/x.md",
    "shop/.dev/ai/unblocks/../x.md",
    "shop/.dev/ai/unblocks/x.sh",
    "gone/.dev/ai/unblocks/x.md",
  ];
  const entries = strays.map((name) => `\n${JSON.stringify({ at: "2027", path: `${world.root}/${name}`, text: "x" })}`);
  appendFileSync(homePaths(world.home).journal, entries.join(""));
  expect((await world.json("doctor", "--restore")).restored).toMatchObject({ files: [], problems: [] });
  expect([readFileSync(edited, "utf8"), (await all()).length]).toEqual([text, 2]);
});

test("restores that race bring each file back once", async () => {
  const { world, clean } = await shop();
  await world.json("report", "One");
  clean();
  const results = await Promise.all([1, 2, 3].map(() => world.json("doctor", "--restore")));
  expect(results.flatMap(({ restored }) => restored.files)).toHaveLength(1);
});

test("--forget accepts a deletion", async () => {
  const { world } = await shop();
  const { path } = (await world.json("report", "Mistake")).blocker;
  rmSync(path);
  expect(await world.json("doctor", "--forget")).toMatchObject({ ok: true, forgotten: [path] });
  expect((await world.json("doctor", "--restore")).restored.files).toEqual([]);
});
