import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { binOf, blockerFile, readTree, scrubbedEnv, World, writeTree } from "@blocker/testing";
import { expect, onTestFinished, test } from "vitest";

const NOBODY = 65534;
const noteIn = (project) => ({ [`${project}/BLOCKERS.md`]: "# Blockers\n\n- Waiting for the API key\n" });
const notesOf = async (world) => (await world.json("show", "prize")).blocker.attempts.map(({ notes }) => notes);

/** A world in which `folder` is a disk of its own, and a way to fill that. Null where mounting is not allowed. */
function withSmallDisk(folder) {
  const world = new World();
  const disk = world.folder(folder);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=1m", "tmpfs", disk]).status !== 0) return null;
  onTestFinished(() => void execFileSync("umount", [disk]));
  const ballast = `${disk}/ballast`;
  const fill = () => expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 21))).toThrow("ENOSPC");
  return { world, fill, free: () => rmSync(ballast) };
}

async function withPrize(world) {
  writeTree(world.root, { ...blockerFile("shop", "prize"), ...noteIn("shop"), ...noteIn("blog") });
  await world.json("scan", "shop", "blog");
  await world.json("note", "prize", "Before");
  return world;
}

test("on a project's full disk, a change fails by name and harms nothing, and other projects go on", async (context) => {
  const { world, fill, free } = withSmallDisk("shop") ?? context.skip("A tmpfs cannot be mounted here.");
  await withPrize(world);
  writeTree(world.root, { "shop/NOTES.md": "## Blockers\n\n- Cannot deploy until the DNS record exists\n" });
  fill();
  const documents = () => Object.entries(readTree(world.path("shop"))).filter(([name]) => !name.endsWith(".gitignore"));
  const before = documents();
  expect((await world.failure("note", "prize", "Lost")).message).toMatch(/prize\.md was not written.*no space/);
  expect((await world.failure("report", "Docker is missing", "--project", "shop")).message).toContain("no space");
  const { problems, totals } = await world.json("scan");
  expect([problems[0].message, totals.total]).toEqual([expect.stringContaining("no space"), 3]);
  expect(documents()).toEqual(before);
  await world.json("report", "Docker is missing", "--project", "blog");

  free();
  expect(await world.json("scan")).toMatchObject({ problems: [], totals: { total: 5 } });
  expect(await notesOf(world)).toEqual(["Before"]);
});

test("on the home's full disk, a change is kept with a warning, and the registry stays whole", async (context) => {
  const { world, fill, free } = withSmallDisk(".agents") ?? context.skip("A tmpfs cannot be mounted here.");
  await withPrize(world);
  fill();
  expect((await world.json("note", "prize", "During")).warnings.join()).toContain("no space");
  expect((await world.failure("projects", "add", world.folder("docs"))).message).toContain("no space");
  expect((await world.failure("scan")).message).toContain("no space");
  expect((await world.json("list")).total).toBe(3);

  free();
  expect(await world.json("scan")).toMatchObject({ problems: [], projects: [{}, {}] });
  expect(await notesOf(world)).toEqual(["Before", "During"]);
});

test.skipIf(process.platform === "win32")("a write that is cut short at a size limit leaves the old file", async () => {
  const world = await withPrize(new World());
  const before = readTree(world.path("shop"));
  const command = [process.execPath, binOf(), "note", "prize", "word ".repeat(300)];
  const limited = spawnSync("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...command], {
    env: scrubbedEnv(world.root),
    encoding: "utf8",
  });
  expect(limited).toMatchObject({ status: 1, stderr: expect.stringMatching(/prize\.md was not written.*too large/) });
  expect(readTree(world.path("shop"))).toEqual(before);
  await world.json("note", "prize", "After");
  expect(await notesOf(world)).toEqual(["Before", "After"]);
});

test.skipIf(process.platform === "win32")("a read-only project is listed, named, and stops no other", async () => {
  const world = await withPrize(new World({ ...noteIn("vendor") }));
  // Root may write anywhere, so it runs a copy of the command as nobody.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  cpSync(dirname(binOf()), world.path("bin"), { recursive: true });
  if (user.uid) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, world.root]);
  const chmod = (mode) => void execFileSync("chmod", ["-R", mode, world.path("shop"), world.path("vendor")]);
  const run = (...args) => {
    const options = { ...user, cwd: world.root, env: scrubbedEnv(world.root), encoding: "utf8" };
    const { stdout, error } = spawnSync(process.execPath, [`bin/${basename(binOf())}`, ...args, "--json"], options);
    if (error) throw error;
    return JSON.parse(stdout);
  };
  chmod("a-w");
  onTestFinished(() => chmod("u+w"));

  expect(run("scan", "vendor").problems).toEqual(
    ["shop", "vendor"].map((name) => ({
      path: world.path(name),
      message: expect.stringContaining("cannot be written"),
    })),
  );
  expect(run("list").total).toBe(3);
  expect(run("note", "prize", "Lost").error.message).toMatch(/prize\.md was not written.*permission denied/);
  expect(run("report", "Docker is missing", "--project", "blog").created).toBe(true);
  expect(readdirSync(world.path("vendor"))).toEqual(["BLOCKERS.md"]);

  chmod("u+w");
  expect(run("scan")).toMatchObject({ problems: [], totals: { total: 5 } });
  expect(await notesOf(world)).toEqual(["Before"]);
});
