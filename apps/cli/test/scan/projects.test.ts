import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { blockerFile, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const REGISTRY = "agents/blocker-engineer/projects.yaml";
const note = (entry) => `# Blockers\n\n- ${entry}\n`;
const names = ({ projects }) => projects.map(({ name }) => name);

test("projects are added once, by their real path, and get distinct names", async () => {
  const world = new World({ "a/app/x": "", "b/app/x": "", "notes.txt": "" });
  symlinkSync(world.path("a/app"), world.path("link"));
  const added = await world.json("projects", "add", "a/app", "link", "b/app", "notes.txt");

  expect(names(added)).toEqual(["app", "b-app"]);
  expect(added.problems).toMatchObject([{ path: world.path("notes.txt") }]);
  expect(names(await world.json("projects", "add", "link", "--name", "first"))).toEqual(["first", "b-app"]);
  expect((await world.run("projects", "list", "--paths")).stdout).toBe(
    `${world.path("a/app")}\n${world.path("b/app")}\n`,
  );
  expect(names(await world.json("projects", "remove", "b/app"))).toEqual(["first"]);
  expect(await world.failure("projects", "add", "nowhere")).toMatchObject({ exit: 1, code: "not_found" });
  expect(await world.failure("projects", "remove", "frist")).toMatchObject({
    exit: 2,
    hint: "The projects are first.",
  });
});

test("an edit of the registry keeps its comments, other keys and line endings", async () => {
  const world = new World({ "shop/x": "", "blog/x": "" });
  const text = `\ufeff# Mine\r\nowner: me\r\nprojects:\r\n  - path: ${world.path("shop")} # the big one\r\n    colour: red\r\n`;
  writeTree(world.home, { [REGISTRY]: text });
  await world.json("projects", "add", "blog");
  expect(readFileSync(`${world.home}/${REGISTRY}`, "utf8")).toBe(
    `${text}  - name: blog\r\n    path: ${world.path("blog")}\r\n`,
  );
});

test("a bad entry is named with its line and hides no other", async () => {
  const world = new World({ "shop/BLOCKERS.md": note("Waiting for the API key") });
  writeTree(world.home, { [REGISTRY]: `- name: no-path\n- relative/folder\n- ~/shop\n` });
  const { totals, problems } = await world.json("scan");
  expect(totals.idle).toBe(1);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 1: .*no path/),
    expect.stringMatching(/^Line 2: .*absolute/),
  ]);
});

test("a registry that is not YAML is named, and never rewritten", async () => {
  const world = new World({ "shop/x": "" });
  writeTree(world.home, { [REGISTRY]: "projects: [unclosed\n  - : :\n" });
  for (const args of [["list"], ["scan"], ["projects", "add", "shop"]]) {
    expect(await world.failure(...args)).toMatchObject({
      exit: 1,
      code: "invalid_file",
      message: expect.stringContaining("projects.yaml"),
    });
  }
  expect(readFileSync(`${world.home}/${REGISTRY}`, "utf8")).toBe("projects: [unclosed\n  - : :\n");
});

test("include and exclude globs in the registry change what is read", async () => {
  const world = new World({
    "shop/old/BLOCKERS.md": note("Waiting for the old key"),
    "shop/fixtures/BLOCKERS.md": note("Waiting for the real key"),
  });
  writeTree(world.home, { [REGISTRY]: "- path: ~/shop\n  exclude: old\n  include: [fixtures/**]\n" });
  expect((await world.json("scan")).changes).toMatchObject([{ title: "Waiting for the real key" }]);
});

test("workstreams: attribution, write-once names, additive folders and missing roots", async () => {
  const world = new World({
    "shop/BLOCKERS.md": note("Need approval for the launch"),
    "shop/web/BLOCKERS.md": note("Waiting for the logo files"),
    "infra/BLOCKERS.md": note("Cannot deploy until the DNS record exists"),
    ...blockerFile("infra", "kept-outside", { workstream: "ops" }),
    "more/x": "",
  });
  const workstreamOf = async (part) => {
    const { workstream, external_dirs } = (await world.json("show", part)).blocker;
    return [workstream, external_dirs];
  };
  await world.json("projects", "add", "shop");
  await world.json("projects", "workstream-add", "shop", "ops", "infra", "shop/web");
  await world.json("projects", "workstream-add", "shop", "web", "shop/web");
  const first = await world.json("scan");

  expect(first.projects[0].workstreams).toMatchObject([
    { name: "default", new: 1 },
    { name: "ops", new: 1 },
    { name: "web", new: 1 },
  ]);
  expect(await workstreamOf("approval")).toEqual([null, []]);
  expect(await workstreamOf("logo")).toEqual(["web", []]);
  expect(await workstreamOf("dns")).toEqual(["ops", [world.path("infra")]]);
  expect((await world.json("list", "--workstream", "ops")).total).toBe(2);

  await world.json("projects", "workstream-add", "shop", "ops", "more");
  await world.json("projects", "workstream-remove", "shop", "web");
  const second = await world.json("scan");
  expect(await workstreamOf("dns")).toEqual(["ops", [world.path("infra"), world.path("more")]]);
  expect(await workstreamOf("logo")).toEqual(["web", []]);
  expect(readFileSync(second.files.report, "utf8")).toContain("re-attribution");

  rmSync(world.path("infra"), { recursive: true });
  for (const _ of [1, 2, 3]) await world.json("scan");
  const last = await world.json("scan");
  expect(last.problems).toMatchObject([
    { path: world.path("infra"), message: expect.stringContaining("workstream_root_missing") },
  ]);
  expect(last.totals).toMatchObject({ idle: 3, stale: 0 });
});

test("a project inside another keeps its own notes", async () => {
  const world = new World({ "mono/apps/web/BLOCKERS.md": note("Waiting for the logo files") });
  expect((await world.json("scan", "mono", "mono/apps/web")).projects).toMatchObject([
    { name: "mono", new: 0 },
    { name: "web", new: 1 },
  ]);
});

test.each([
  "projects:\n- path: ~/shop\n  name: 007\n  build: 1e3\n  share: false\n  workstreams:\n",
  "projects:\n    - path: ~/shop\n",
  "- ~/shop # plain\n",
  "Projects:\n",
  "# Mine\nprojects:\n",
])("adding a project to the registry %j changes no line of it", async (text) => {
  const world = new World({ "shop/x": "", "blog/x": "", [`.agents/${REGISTRY}`]: text });
  expect(names(await world.json("projects", "add", "blog")).at(-1)).toBe("blog");
  expect(readFileSync(`${world.home}/${REGISTRY}`, "utf8").slice(0, text.length)).toBe(text);
});

test("a registry with no entry yet keeps its comments", async () => {
  const world = new World({ "blog/x": "", [`.agents/${REGISTRY}`]: "# one\nprojects: # two\n  # three\n" });
  await world.json("projects", "add", "blog");
  expect(readFileSync(`${world.home}/${REGISTRY}`, "utf8")).toMatch(/# one.*# two.*# three/s);
});

test.each([
  ["projects:\r  - ~/shop\r", "carriage return"],
  ["projects:\u00a0[~/shop]\n", "no-break space"],
  ["```yaml\nprojects:\n  - ~/shop\n```\n", "fence"],
])("the unseen fault of the registry %j is named", async (text, cause) => {
  const world = new World({ [`.agents/${REGISTRY}`]: text });
  expect((await world.failure("list")).message).toContain(cause);
});

test("a folder that becomes a project of its own doubles nothing that was tracked before", async () => {
  const logo = "Waiting for the logo files";
  const world = new World({ "mono/web/BLOCKERS.md": note(logo) });
  await world.json("scan", "mono");
  await world.json("scan", "mono/web");
  for (const _ of [1, 2, 3]) await world.json("scan");
  expect((await world.json("list", "--all")).blockers).toMatchObject([{ project: "mono", status: "idle" }]);

  writeTree(world.root, { "mono/web/BLOCKERS.md": `${note(`[x] ${logo}`)}- Need approval for the launch\n` });
  expect((await world.json("scan")).changes).toMatchObject([
    { project: "mono", outcome: "resolved" },
    { project: "web", outcome: "new" },
  ]);
  expect((await world.json("scan")).changes).toEqual([]);
});

test("a workstream's root is not registered by a glob, and one that is a project is pointed out", async () => {
  const world = new World({ "shop/x": "", "blog/x": "", "infra/BLOCKERS.md": note("Waiting for the DNS record") });
  await world.json("projects", "add", "shop", "blog");
  expect((await world.json("projects", "workstream-add", "shop", "ops", "infra", "blog")).problems).toEqual([
    { path: world.path("blog"), message: expect.stringContaining("project of its own") },
  ]);
  expect((await world.json("scan", "infra", "shop")).projects).toMatchObject([{ name: "shop", new: 1 }, { new: 0 }]);
});

test("when the home is a project, our own views are not read as its notes", async () => {
  const world = new World({ ".agents/BLOCKERS.md": note("Waiting for the Stripe API key from finance") });
  await world.json("scan", ".agents");
  expect(await world.json("scan")).toMatchObject({ changes: [], totals: { total: 1 } });
});
