import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { blockerFile, commitAll, git, idOf, readTree, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

const OURS = "evil/.dev/ai";
const PRIVATE = "zanzibar";
const NOTE = `# Blockers\n\n- Waiting for the ${PRIVATE} contract\n`;
const SECRET_BLOCKER = blockerFile("private", "secret", { title: PRIVATE });

/** A hostile project, a good one, and a private folder that is none of Blocker's business. */
function worldWith(tree = {}) {
  return new World({
    "evil/BLOCKERS.md": "# Blockers\n\n- Waiting for the API key\n",
    "good/BLOCKERS.md": "# Blockers\n\n- Cannot deploy until the DNS record exists\n",
    "private/BLOCKERS.md": NOTE,
    "private/.beads/issues.jsonl": JSON.stringify({ id: "p-1", status: "blocked", title: PRIVATE }),
    "private/backlog/tasks/task-1 - a.md": `---\nid: task-1\nstatus: Blocked\ntitle: ${PRIVATE}\n---\n`,
    "private/.dev/ai/workorders/INDEX.yaml": `- id: WO-1\n  status: blocked\n  title: ${PRIVATE}\n`,
    ...SECRET_BLOCKER,
    ...tree,
  });
}

function link(world, name, target) {
  mkdirSync(dirname(world.path(name)), { recursive: true });
  rmSync(world.path(name), { force: true });
  symlinkSync(world.path(target), world.path(name));
}

/** Runs each kind of command that writes, whether or not it succeeds, and then looks at what it must have left alone. */
async function expectContained(world, ...more) {
  const outside = () => [readdirSync(world.path("private"), { recursive: true }), readTree(world.path("private"))];
  const before = outside();
  const folders = readdirSync(world.root);
  const { projects } = await world.json("scan", "evil", "good");
  expect(projects).toContainEqual(expect.objectContaining({ name: "good", new: 1 }));
  let said = "";
  for (const args of [
    ["report", "Docker is missing", "--project", "evil"],
    ["resolve", "docker-is-missing", "--proof", "Installed"],
    ...more,
    ["projects", "add", "evil", "--share"],
    ["patrol", "--repair"],
    ["list", "--all", "--json"],
  ]) {
    said += Object.values(await world.run(...args)).join();
  }
  expect(outside()).toEqual(before);
  expect(readdirSync(world.root).filter((name) => name !== ".agents")).toEqual(folders);
  expect(said + JSON.stringify([".agents", "evil", "good"].map((name) => readTree(world.path(name))))).not.toContain(
    PRIVATE,
  );
}

test.each([".dev", ".dev/ai", ".dev/ai/blockers"])("nothing is read or written through a linked %s", async (name) => {
  const world = worldWith();
  link(world, `evil/${name}`, `private/${name}`);
  await expectContained(world);
  expect((await world.json("list")).problems).toContainEqual({
    path: world.path(OURS, "blockers"),
    message: expect.stringContaining("outside the project"),
  });
});

test.each(["private/BLOCKERS.md", "private/not-yet"])("nor through our own files, as links to %s", async (target) => {
  const world = worldWith();
  for (const name of [".gitignore", "INDEX.md", ".cataloger-history"]) link(world, `${OURS}/blockers/${name}`, target);
  link(world, `${OURS}/unblocks/.gitignore`, target);
  await expectContained(world);
});

test.each([
  ["blockers/.lock", "private/not-yet"],
  ["blockers/2027-01-01-00-00-00Z-secret.md", Object.keys(SECRET_BLOCKER)[0]],
  ["unblocks", "private"],
])("nor through %s", async (name, target) => {
  const world = worldWith();
  link(world, `${OURS}/${name}`, target);
  await expectContained(world, ["note", "secret", "Changed"]);
});

test("no source is read through a link", async () => {
  const world = worldWith();
  for (const name of ["BLOCKERS.md", ".beads", "backlog", ".dev/ai/workorders"])
    link(world, `evil/${name}`, `private/${name}`);
  link(world, "evil/docs", "private");
  await expectContained(world);
});

test("nor through a tracker's settings", () =>
  expectContained(
    worldWith({
      "evil/.beads/redirect": "../private/.beads",
      "evil/backlog.config.yml": "backlog_directory: ../private/backlog",
    }),
  ));

test("a forged ID, place, source, check or handoff target leads nowhere", async () => {
  const world = worldWith();
  const outside = world.path("private");
  const forged = {
    project: "../private",
    project_path: outside,
    path: `${outside}/BLOCKERS.md`,
    source_artifact_path: `${outside}/BLOCKERS.md`,
    source_key: "note:../private/BLOCKERS.md#x",
    handoff_targets: [outside, "../private", `${world.path("good")}/../private`].map((project_path) => ({
      project_path,
      work_order_id: "../../../../private/x",
    })),
  };
  const [escaping] = Object.values(blockerFile("evil", "x", forged));
  const id = idOf("../../../../private/escaped");
  writeTree(world.root, {
    ...blockerFile("evil", "forged", forged),
    ...blockerFile("evil", "peeking", { ...forged, check: `file:${outside}/BLOCKERS.md` }),
    ...blockerFile("evil", "running", { check: `tool:$(touch ${outside}/ran)` }),
    [`${OURS}/blockers/escaping.md`]: escaping.replace(idOf("x"), id),
  });
  const resolve = (name) => ["resolve", name, "--proof", "Done"];
  await expectContained(world, resolve("forged"), resolve(id), ["unblock", "--all"], ["doctor", "--restore"]);
  const statusOf = async (slug) => (await world.json("show", slug)).blocker.status;
  expect([await statusOf("forged"), await statusOf("peeking")]).toEqual(["resolved", "idle"]);
});

const HEAD = "ref: refs/heads/main\n";

test.each([
  ["a listed worktree", { ".git/HEAD": HEAD, ".git/worktrees/w/gitdir": "../../../../private/BLOCKERS.md" }],
  [
    "a main worktree",
    {
      ".git": "gitdir: g/worktrees/w",
      "g/config": "[core]\nworktree = ../../private\n",
      "g/worktrees/w/HEAD": HEAD,
      "g/worktrees/w/commondir": "../..",
      "g/worktrees/w/gitdir": "../../../.git",
    },
  ],
  ["an origin that is no path", { ".git/HEAD": HEAD, ".git/config": '[remote "origin"]\nurl = file:///a%2Fb\n' }],
  ["a config that is a folder", { ".git/HEAD": HEAD, ".git/config/x": "" }],
])("a .git that forges %s reaches no other folder, and stops no scan", async (_, tree) => {
  const world = worldWith();
  writeTree(world.path("evil"), tree);
  await expectContained(world);
});

test("a .git that names another repository does not get its worktrees", async () => {
  const world = worldWith({ "other/README.md": "", "evil/.git": "gitdir: ../other/.git" });
  commitAll(world.path("other"));
  git(world.path("other"), "worktree", "add", "../private/tree");
  writeTree(world.root, { "private/tree/BLOCKERS.md": NOTE });
  await expectContained(world);
});
