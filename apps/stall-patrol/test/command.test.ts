import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { blockerFile, idOf, runCli, standIn, World, writeTree } from "@blocker/testing";
import { expect, test, vi } from "vitest";
import { Org, patrolIn, verdicts } from "./org.ts";
import { bead, DAY, homeWith, iso, jsonl, registry } from "./projects.ts";

const STALLED = { "shop/.beads/issues.jsonl": jsonl([bead("a", "in_progress")]) };
const AGENT_WORK = { category: "Runtime/tool capability needed" };

function worldWith(tree) {
  const world = new World({ "shop/README.md": "", ...tree }).at(iso(0));
  writeTree(world.root, registry(world.root, "shop"));
  return world;
}

test("a stall enters the inbox, and leaves it by itself", async () => {
  const world = worldWith(STALLED);
  expect((await world.run("inbox")).stdout).toContain("Not patrolled yet");
  expect((await world.run("patrol")).stdout).toMatch(/Do a[\s\S]*no activity since 2027-01-02 12:00 UTC/);
  expect((await world.json("inbox", "--project", "shop")).stalls).toMatchObject([
    { key: "supervision-dark:beads:shop:a", first_seen_at: "2027-01-05T12:00:00Z" },
  ]);
  expect((await world.run("inbox")).stdout).toMatch(/work has stalled[\s\S]*Stalls \(1\)/);
  expect(readFileSync(`${world.home}/agents/blocker-engineer/SUPERVISOR-STATUS.md`, "utf8")).toContain("Do a");
  writeTree(world.root, { "shop/.beads/issues.jsonl": jsonl([bead("a", "closed")]) });
  expect((await world.run("patrol")).stdout).toContain("Nothing has stalled.");
  expect((await world.json("inbox")).stalls).toEqual([]);
  const log = readFileSync(`${world.home}/agents/stall-patrol/log.jsonl`, "utf8").trim().split("\n");
  expect(log.map((line) => JSON.parse(line).event)).toEqual(["found", "skipped", "announced", "cleared"]);
});

test("an overdue patrol, an unreadable source and a damaged record never read as all clear", async () => {
  const world = worldWith({});
  await world.json("scan");
  await world.json("patrol");
  expect((await world.run("inbox")).stdout).toContain("Nothing is blocked.");
  const expectDoubt = async (text) => {
    const { stdout } = await world.run("inbox");
    expect(stdout).toMatch(text);
    expect(stdout).not.toMatch(/Nothing (is blocked|needs you)/);
    expect((await world.json("inbox")).partial).toBe(true);
  };
  world.at(iso(-2 * DAY));
  await expectDoubt("patrol is overdue");
  await world.json("patrol", "--tightbeam", "absent.db");
  await expectDoubt("unreadable");
  writeFileSync(`${world.home}/agents/stall-patrol/findings.json`, "{}");
  await expectDoubt("damaged");
});

test("a source that is no longer named keeps its findings, and falls overdue", async () => {
  const org = new Org();
  org.lane("a");
  const world = worldWith({});
  await world.json("patrol", "--tightbeam", org.path);
  expect(await world.at(iso(-2 * DAY)).json("patrol")).toMatchObject({ findings: [], cleared: [] });
  expect(await world.json("inbox")).toMatchObject({
    stalls: [{ subject: "asg_a" }],
    patrol: { overdue: true },
    problems: [{ path: org.path }],
  });
});

test("our own blockers: a lease is respected, and --repair releases and resolves", async () => {
  const claim = (minutes) => ({ ...AGENT_WORK, status: "claimed", claimed_by: "kim", claimed_at: iso(minutes) });
  const world = worldWith({
    "shop/cert.pem": "",
    ...blockerFile("shop", "silent", claim(25 * 60)),
    ...blockerFile("shop", "working", { ...claim(180), check: "file:cert.pem" }),
    ...blockerFile("shop", "for-a-person", { category: "Approval needed", created_at: iso(9 * DAY) }),
    ...blockerFile("shop", "cleared", { ...AGENT_WORK, check: "file:cert.pem" }),
    ...blockerFile("shop", "not-cleared", { ...AGENT_WORK, check: "file:key.pem" }),
    ...blockerFile("shop", "payment", { category: "Payment/billing needed", check: "file:cert.pem" }),
  });
  const due = [
    `false-blocker ${idOf("cleared")}`,
    `false-blocker ${idOf("payment")}`,
    `supervision-dark ${idOf("silent")}`,
  ];
  expect(verdicts(await world.json("patrol", "--quiet-after", "1m"))).toEqual(due);
  expect((await world.json("inbox")).stalls).toHaveLength(3);

  await world.json("patrol", "--repair");

  const { blockers } = await world.json("list", "--all");
  expect(Object.fromEntries(blockers.map(({ handle, status }) => [handle, status]))).toMatchObject({
    silent: "idle",
    working: "claimed",
    cleared: "resolved",
    payment: "idle",
  });
  expect((await world.json("inbox")).stalls).toMatchObject([{ subject: idOf("payment"), needs_owner: true }]);
  expect(verdicts(await world.json("patrol", "--repair"))).toEqual([due[1]]);
});

test("a handoff is untaken while its source still says blocked", async () => {
  const world = worldWith({ "shop/BLOCKERS.md": "# Blockers\n\n- Waiting for the Stripe API key\n" });
  await world.json("scan");
  const { blocker } = await world.json("next");
  await world.json("answer", blocker.id, "It is in the vault");
  await world.at(iso(-2 * DAY)).json("scan");
  expect(verdicts(await world.json("patrol"))).toEqual([`handoff-break ${blocker.id}`]);
  writeTree(world.root, { "shop/BLOCKERS.md": "# Blockers\n\nNone.\n" });
  await world.json("scan");
  expect(verdicts(await world.json("patrol"))).toEqual([]);
});

test("overlapping patrols deliver one signed notice, after one that failed", async () => {
  const world = worldWith({ "shop/.beads/issues.jsonl": jsonl([bead("a", "in_progress"), bead("b", "in_progress")]) });
  const notifier = standIn(
    world.root,
    "notify",
    'process.chdir(process.env.HOME); if (!fs.existsSync("online")) process.exit(1); fs.appendFileSync("sent", input);',
  );
  await world.json("notices", "set", notifier);
  const patrol = () => world.json("patrol");
  expect(await patrol()).toMatchObject({ notified: [], problems: [{ message: expect.stringContaining("not sent") }] });
  writeFileSync(world.path("online"), "");

  const results = await Promise.all(Array.from({ length: 6 }, patrol));

  expect(results.flatMap(({ notified }) => notified)).toHaveLength(2);
  expect(readFileSync(world.path("sent"), "utf8").match(/^Blocker stall patrol.*/gm)).toEqual([
    "Blocker stall patrol: 2 stalls need you (2 supervision-dark)",
  ]);
  writeTree(world.root, {
    "shop/.beads/issues.jsonl": jsonl([
      bead("a", "in_progress", { updated_at: iso(2 * DAY) }),
      bead("b", "in_progress", { title: "Reworded" }),
    ]),
  });
  expect((await patrol()).notified).toEqual(["supervision-dark:beads:shop:a"]);
});

test("the pace slows while all is quiet, and picks up on a change", async () => {
  const home = homeWith({});
  const pauses = [];
  for (let cycle = 0; cycle < 5; cycle++) {
    if (cycle === 4) writeTree(home, STALLED);
    pauses.push((await patrolIn(home, { every: "10m" })).next_in_ms / 60_000);
  }
  expect(pauses).toEqual([10, 20, 40, 40, 10]);
  await expect(patrolIn(home, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("--every survives failing cycles, and prints one document when stopped", async () => {
  const world = worldWith({ ...STALLED, ".agents/agents/stall-patrol": "a file in the folder's place" });
  const { child, done } = world.start("patrol", "--every", "100ms", "--json");
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  try {
    await vi.waitFor(() => expect(stderr).toMatch(/cycle failed[\s\S]*cycle failed/), 60_000);
    rmSync(`${world.home}/agents/stall-patrol`);
    await vi.waitFor(() => expect(stderr).toContain("supervision-dark a"), 60_000);
  } finally {
    child.kill("SIGTERM");
  }
  const { code, stdout } = await done;
  expect([code, verdicts(JSON.parse(stdout))]).toEqual([0, ["supervision-dark a"]]);
  expect((await world.at(iso(-5)).json("inbox")).patrol.overdue).toBe(true);
});

test("learn adds a line under its class once, as text", async () => {
  const world = worldWith({});
  const learn = () => world.json("patrol", "learn", "cannot", "# Restarting", "<b>twice</b>");
  const { guide, added } = await learn();
  expect([added, (await learn()).added]).toEqual([true, false]);
  expect(readFileSync(guide, "utf8")).toContain("- \\# Restarting &lt;b>twice&lt;/b> (2027-01-05)\n\n## no-card");
  expect(await world.failure("patrol", "learn", "re", "x")).toMatchObject({ exit: 2 });
  expect(await world.failure("patrol", "--every", "soon")).toMatchObject({ exit: 2 });
});

test("runs from its own bin", async () => {
  const org = new Org();
  org.lane("a");
  const { stdout } = await runCli(["--tightbeam", org.path, "--json"], {
    ...worldWith(STALLED).options,
    app: "stall-patrol",
  });
  expect(verdicts(JSON.parse(stdout))).toEqual(["supervision-dark a", "supervision-dark asg_a"]);
});
