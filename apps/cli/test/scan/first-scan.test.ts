import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { blockerFile, readTree, runCli, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { sealed } from "../../../../packages/dashboard/src/seal.ts";

const NOTE = "# Blockers\n\n- Waiting for the Stripe API key from finance\n- Need approval for the new pricing page\n";
const read = (path) => readFileSync(path, "utf8");

test("a scan finds blockers, writes every view and changes no source", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE, "blog/README.md": "# Blog\n" }).at("2027-01-05T09:30:00Z");
  const scan = await world.json("scan", "shop", "blog");

  expect(scan.run_id).toBe("cataloger-2027-01-05-09-30-00Z");
  expect(scan.projects).toMatchObject([
    { name: "shop", path: world.path("shop"), new: 2, updated: 0, stale: 0, released: 0 },
    { name: "blog", new: 0 },
  ]);
  expect(scan.totals).toMatchObject({ idle: 2, total: 2 });
  expect(scan.problems).toEqual([]);
  expect(read(world.path("shop/BLOCKERS.md"))).toBe(NOTE);
  for (const path of Object.values(scan.files)) expect(existsSync(path)).toBe(true);
  expect(read(world.path("blog/.dev/ai/blockers/INDEX.md"))).toContain("# Blockers — blog");
  expect(read(world.path("shop/.dev/ai/blockers/.cataloger-history"))).toBe(`${scan.run_id}\n`);
  expect(existsSync(world.path(".agents/.dev/ai/blockers/.cataloger.lock"))).toBe(false);

  const { blocker } = await world.json("show", "stripe");
  expect(blocker).toMatchObject({
    id: "BLK-2027-01-05-09-30-00Z-waiting-for-the-stripe-api-key-from-finance",
    category: "Credential/API key needed",
    source_artifact_path: world.path("shop/BLOCKERS.md"),
    handoff_target_project_path: world.path("shop"),
    where_to_act: null,
  });
});

test("four projects that wait on one SSO blocker", async () => {
  const waiting = (project, id, tags, hint) =>
    blockerFile(project, "", { id, title: project, tags, dependency_hints: [hint] });
  const sso = "BLK-2026-05-04-01-00-00Z-implement-sso";
  const dependents = [
    "BLK-2026-05-04-02-00-00Z-alpha-login-blocked",
    "BLK-2026-05-04-02-05-00Z-beta-tenant-onboarding",
    "BLK-2026-05-04-02-10-00Z-gamma-enterprise-pilot",
  ];
  const world = new World({
    ...blockerFile("auth-service", "", {
      id: sso,
      title: "SSO",
      tags: ["sso", "oauth", "auth"],
      user_action_required: "Implement SSO support in auth-service",
    }),
    ...waiting("alpha", dependents[0], ["login"], "Waiting on auth-service to ship SSO support"),
    ...waiting("beta", dependents[1], ["tenant", "onboarding"], "Blocked by auth-service SSO rollout"),
    ...waiting("gamma", dependents[2], ["enterprise"], "Needs auth-service SSO before pilot launch"),
  });
  const { files } = await world.json("scan", "auth-service", "alpha", "beta", "gamma");

  const path = world.path("auth-service/.dev/ai/blockers/2026-05-04-01-00-00Z-implement-sso.md");
  expect(read(files.master_index)).toContain(
    `## High-leverage blockers (cross-project)\n\n- [${sso}](${path}) — **auth-service** — Implement SSO support in auth-service — unblocks 3 downstream\n\n`,
  );
  expect(read(path)).toContain("depended_on_by_count: 3");
  expect(read(files.report)).toContain("- Hints resolved (confident match): 3");
  expect((await world.json("next")).blocker).toMatchObject({ id: sso, leverage: 3, depended_on_by: dependents });
  expect((await world.json("show", "alpha-login")).blocker.waiting_on).toEqual([sso]);
});

test("an alias of the dependency map links a hint", async () => {
  const world = new World({
    ...blockerFile("auth-service", "sso", { tags: ["sso"] }),
    ...blockerFile("shop", "login", { dependency_hints: ["Waiting on identity for SSO"] }),
    ".agents/agents/blocker-engineer/memory/project-dependency-map.md": "- auth-service: identity\n",
  });
  await world.json("scan", "auth-service", "shop");
  expect((await world.json("show", "sso")).blocker.leverage).toBe(1);
});

test("the detector's settings come from the environment, and a bad one is named", async () => {
  const twin = { title: "Renew the certificate", user_action_required: "Renew the certificate" };
  const world = new World({ ...blockerFile("shop", "first", twin), ...blockerFile("shop", "second", twin) });
  await world.json("scan", "shop");
  expect((await world.json("show", "second")).blocker.recurrence_confidence).toBe(0.82);

  world.options.env = { BLOCKER_DETECTOR_THRESHOLD: "0.9", BLOCKER_DETECTOR_MARGIN: "7" };
  const { files, warnings } = await world.json("scan");
  expect((await world.json("show", "second")).blocker.possible_recurrence_of).toBeNull();
  expect(warnings).toEqual([expect.stringContaining("BLOCKER_DETECTOR_MARGIN")]);
  expect(read(files.report)).toContain("Detector tunables: window_days=90, threshold=0.90, margin=0.05");
});

test("runs in one second have their own IDs, and a quiet report replaces the last quiet one", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE }).at("2027-01-05T09:30:00Z");
  const ids = [];
  for (let run = 0; run < 12; run++) ids.push((await world.json("scan", "shop")).run_id);

  expect(new Set(ids).size).toBe(12);
  expect(readdirSync(world.path(".agents/.dev/ai/reports"))).toHaveLength(2);
  expect(read(world.path("shop/.dev/ai/blockers/.cataloger-history")).trim().split("\n")).toEqual(ids.slice(2));
});

test("a dry run says what would change and writes nothing", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE });
  const before = readTree(world.root);
  expect(await world.json("scan", "shop", "--dry-run")).toMatchObject({ projects: [{ new: 2 }], totals: { idle: 2 } });
  expect((await world.run("scan", "shop", "--dry-run")).stdout).toContain("Stripe API key");
  expect(readTree(world.root)).toEqual(before);
});

test("with no project, a scan says what to do and writes nothing", async () => {
  const world = new World();
  expect((await world.run("scan")).stdout).toContain("No projects registered");
  expect(readTree(world.root)).toEqual({});
});

test("a missing project, one that cannot be written and a broken tracker line stop nothing else", async () => {
  const item = JSON.stringify({ id: "bd-1", title: "Ship it", status: "blocked" });
  const world = new World({
    "gone/README.md": "",
    "stuck/BLOCKERS.md": NOTE,
    "stuck/.dev": "a file",
    "tracked/.beads/issues.jsonl": `{"id":\n${item}\n`,
    "dolt/.beads/metadata.json": '{"dolt_mode":"embedded"}',
  });
  await world.json("projects", "add", "gone", "stuck", "tracked", "dolt");
  rmSync(world.path("gone"), { recursive: true });
  const scan = await world.json("scan");

  expect(scan).toMatchObject({ partial: true, totals: { idle: 1 } });
  const messageAt = (folder) => scan.problems.find(({ path }) => path.startsWith(world.path(folder))).message;
  expect(messageAt("gone")).toContain("project_missing");
  expect(messageAt("stuck")).toContain("is a file");
  expect(messageAt("tracked")).toMatch(/line 1/i);
  expect(messageAt("dolt")).toContain("export");
  expect(existsSync(world.path("gone"))).toBe(false);
  expect((await world.json("inbox")).problems).toHaveLength(4);
});

test("nothing is written through a project's symbolic links", async () => {
  const world = new World({ "a/BLOCKERS.md": NOTE, "b/.dev/ai/blockers/.keep": "", "outside/precious.md": "mine" });
  symlinkSync(world.path("outside"), world.path("a/.dev"));
  symlinkSync(world.path("outside/precious.md"), world.path("b/.dev/ai/blockers/INDEX.md"));
  const { problems } = await world.json("scan", "a", "b");

  expect(readTree(world.path("outside"))).toEqual({ "precious.md": "mine" });
  expect(problems.filter(({ message }) => message.includes("symbolic link"))).toHaveLength(2);
});

test("damaged indexes are rebuilt, a second rebuild changes only the scan, and an edited dashboard is kept", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE }).at("2027-01-05T09:30:00Z");
  const { files } = await world.json("scan", "shop");
  const views = [files.master_index, world.path("shop/.dev/ai/blockers/INDEX.md")];
  const withoutRun = () => views.map((path) => read(path).replace(/cataloger-[\w-]+/g, ""));
  const clean = withoutRun();
  for (const path of [...views, files.dashboard]) writeFileSync(path, "<<<<<<< HEAD\nmine\n=======\n>>>>>>> theirs\n");

  for (const _ of [1, 2]) {
    expect((await world.json("scan")).problems).toEqual([]);
    expect(withoutRun()).toEqual(clean);
  }
  expect(read(files.dashboard)).toContain("mine");
});

test("a scan replaces the dashboard of another build, unless it was edited", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE });
  const { files } = await world.json("scan", "shop");
  const current = read(files.dashboard);
  const older = sealed("<title>An older build</title>\n");
  const edited = older.replace("An older", "My own");
  for (const [before, after] of [
    [older, current],
    [edited, edited],
  ]) {
    writeFileSync(files.dashboard, before);
    await world.json("scan");
    expect(read(files.dashboard)).toBe(after);
  }
});

test("a secret in a note is copied nowhere", async () => {
  const secret = ["ghp", "a1B2".repeat(9)].join("_");
  const world = new World({ "shop/BLOCKERS.md": `# Blockers\n\n- The deploy token ${secret} was revoked\n` });
  writeTree(
    world.root,
    blockerFile("shop", "by-hand", { user_action_required: `Replace ${secret}`, body: `\nIt was ${secret}\n` }),
  );
  await world.json("scan", "shop");

  const holding = Object.entries(readTree(world.root)).filter(([, text]) => text.toLowerCase().includes("a1b2a1b2"));
  expect(holding.map(([path]) => path).sort()).toEqual([
    "shop/.dev/ai/blockers/2027-01-01-00-00-00Z-by-hand.md",
    "shop/BLOCKERS.md",
  ]);
});

test("the cataloger's own bin scans by default and ends with its fixed lines", async () => {
  const world = new World({ "shop/BLOCKERS.md": NOTE });
  const { code, stdout } = await runCli(["shop"], { ...world.options, app: "cataloger" });
  expect(code).toBe(0);
  expect(stdout).toContain(
    "Projects scanned: 1 of 1\nMaster totals: idle=2 claimed=0 in_progress=0 resolved=0 unresolvable=0 stale=0 total=2\n",
  );
});
