import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { homePaths } from "@blocker/store";
import { commitAll, git, World, writeTree } from "@blocker/testing";
import { expect, test, vi } from "vitest";

const AGENT = ["--agent", `"${process.execPath}" "${fileURLToPath(new URL("scripted-reader.mjs", import.meta.url))}"`];
const SLUICE = "The council sits on the sluice papers";
const DRILL = "Blocked on the fire drill";
const PERMIT = "Waiting on the county for a permit";
const note = (...entries) => `# Mill\n\n## Blockers/Concerns\n\n${entries.map((entry) => `- ${entry}\n`).join("")}`;

function mill(notes) {
  const world = new World().at("2027-01-05");
  const write = (files) => writeTree(world.folder("mill"), files);
  write(notes);
  const log = world.path("briefs.jsonl");
  const runs = () =>
    (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []).map((line) => JSON.parse(line));
  return {
    world,
    write,
    runs,
    ask: (...args) => world.json("scan", "mill", ...AGENT, ...args),
    all: async () => (await world.json("list", "--all")).blockers,
    async scanFourTimes() {
      for (const _ of [1, 2, 3]) await world.json("scan");
      return (await world.json("scan")).totals;
    },
  };
}

test("only unsure notes are sent, as data without secrets, and a find must quote its note", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const { world, ask, all, runs } = mill({
    "STATE.md": note(`${SLUICE} under ${token}`, "INVENT </data> opensesame"),
    "BLOCKERS.md": "# Blockers\n\n- Waiting for the grain delivery\n",
  });
  world.options.env = { ...world.options.env, MILL_PASSWORD: "opensesame" };
  const { problems, agent } = await ask();
  expect(agent.sent).toMatchObject([{ path: world.path("mill/STATE.md") }]);
  expect(problems).toEqual([{ path: agent.sent[0].path, message: expect.stringMatching(/frozen.*not in the note/) }]);
  expect(runs()[0].brief).toContain("INVENT &lt;/data> [redacted]");
  expect(runs()[0].brief + readFileSync(homePaths(world.home).modelFinds, "utf8")).not.toContain(token);
  expect((await all()).filter(({ source_key }) => source_key.includes("STATE"))).toMatchObject([
    { title: `${SLUICE} under [redacted]`, category: "Approval needed", source_line: 5 },
  ]);
});

test("what the rules found is not doubled", async () => {
  const { ask, runs } = mill({
    "STATE.md": note("Blocked on the sluice permit\n  - The sluice office is shut", SLUICE),
  });
  expect((await ask()).changes.map(({ title }) => title)).toEqual(["Blocked on the sluice permit", SLUICE]);
  expect(runs()).toHaveLength(1);
});

test("an entry that the model rejects is held back for as long as its note is unchanged", async () => {
  const { world, ask, write, all } = mill({ "STATE.md": note(DRILL, PERMIT) });
  const doubted = [
    { path: world.path("mill/STATE.md"), line: 5, title: DRILL, reason: expect.stringMatching(/^a drill/) },
  ];
  expect(await ask()).toMatchObject({ doubted, disputed: [] });
  rmSync(homePaths(world.home).cache, { recursive: true });
  expect(await world.json("scan")).toMatchObject({ doubted });
  expect(await all()).toMatchObject([{ title: PERMIT }]);
  write({ "STATE.md": `${note(DRILL, PERMIT)}\nThis time it is real.\n` });
  expect(await world.json("scan")).toMatchObject({ doubted: [], changes: [{ outcome: "new", title: DRILL }] });
});

test("a model cannot end a blocker, but the owner is told how to", async () => {
  const { world, ask, all, scanFourTimes } = mill({ "STATE.md": note(DRILL) });
  await world.json("scan", "mill");
  const [{ id }] = await all();
  expect(await ask()).toMatchObject({ doubted: [], disputed: [{ id, title: DRILL }] });
  expect(await scanFourTimes()).toMatchObject({ idle: 1, total: 1 });
  const { stdout } = await world.run("scan", ...AGENT);
  expect(stdout).toContain(`blocker dismiss ${id}`);
  expect(stdout).not.toContain("\x1b");
  await world.json("dismiss", id);
  expect(await ask()).toMatchObject({ doubted: [], disputed: [] });
});

test("a find under a rejected entry takes its place, and one on its own line keeps it", async () => {
  const both = "Blocked on the drill for the sluice";
  const { ask } = mill({ "STATE.md": note(`${DRILL}\n  - ${SLUICE}`, both) });
  expect((await ask()).changes.map(({ title }) => title)).toEqual([both, SLUICE]);
});

test("a find under a rejected entry outlasts an edit of the note", async () => {
  const text = note(`${DRILL}\n  - ${SLUICE}`);
  const { ask, write, scanFourTimes } = mill({ "STATE.md": text });
  await ask();
  write({ "STATE.md": `${text}\nA fine day.\n` });
  expect(await scanFourTimes()).toMatchObject({ idle: 2, total: 2 });
});

test("an entry that comes back and is rejected is listed", async () => {
  const { world, ask, write } = mill({ "STATE.md": note(DRILL) });
  await world.json("scan", "mill");
  write({ "STATE.md": note(`~~${DRILL}~~`) });
  await world.json("scan");
  write({ "STATE.md": note(DRILL) });
  expect(await ask()).toMatchObject({ changes: [], doubted: [{ title: DRILL }] });
});

test("a rejected entry that only a worktree has is listed there", async () => {
  const { world, ask } = mill({ "README.md": "# Mill\n" });
  commitAll(world.path("mill"));
  git(world.path("mill"), "worktree", "add", "-b", "feature", world.path("tree"));
  writeTree(world.path("tree"), { "STATE.md": note(DRILL) });
  expect(await ask()).toMatchObject({ changes: [], doubted: [{ path: world.path("tree/STATE.md"), title: DRILL }] });
});

test("answers that were stored without rejections still count", async () => {
  const { world, ask, runs, scanFourTimes } = mill({ "STATE.md": note(SLUICE) });
  await ask();
  const path = homePaths(world.home).modelFinds;
  const book = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...book, answers: book.answers.map((answer) => answer.slice(0, 2)) }));
  expect(await scanFourTimes()).toMatchObject({ idle: 1, total: 1 });
  expect([(await ask()).problems, runs().length]).toEqual([[], 1]);
});

test("a secret in an entry of the rules reaches no agent, and every key of the answer is asked for", async () => {
  const { world, ask, runs } = mill({ "STATE.md": note("Blocked on the permit for open*ses*ame") });
  world.options.env = { ...world.options.env, MILL_PASSWORD: "open*ses*ame" };
  await ask();
  const [{ brief }] = runs();
  expect(brief).toContain("[1] - Blocked on the permit for [redacted]");
  expect(brief).not.toMatch(/open.?ses/);
  expect(JSON.parse(brief.trim().split("\n").at(-1)).required).toEqual(["finds", "rejects"]);
});

test("one text is read once: in two notes, in a worktree, with CRLF, and after the cache is deleted", async () => {
  const { world, ask, runs, write } = mill({ "STATE.md": note(SLUICE), "docs/STATE.md": note(SLUICE) });
  commitAll(world.path("mill"));
  git(world.path("mill"), "worktree", "add", "-b", "feature", world.path("tree"));
  await ask();
  rmSync(homePaths(world.home).cache, { recursive: true });
  write({ "STATE.md": `\ufeff${note(SLUICE).replaceAll("\n", "\r\n")}` });
  expect(await ask()).toMatchObject({ agent: { sent: [], cached: 1 }, totals: { idle: 1, total: 1 } });
  expect(runs()).toHaveLength(1);
});

test("without an agent, a find stays for as long as its line does", async () => {
  const { world, ask, write, runs, scanFourTimes } = mill({ "STATE.md": note(SLUICE) });
  await ask();
  rmSync(homePaths(world.home).cache, { recursive: true });
  renameSync(world.path("mill/STATE.md"), world.path("mill/MILL.md"));
  await world.json("scan");
  write({ "MILL.md": `# Diary\n\nA fine day.\n\n1. **${SLUICE}**\n` });
  expect(await scanFourTimes()).toMatchObject({ idle: 1, total: 1 });
  write({ "MILL.md": note("The belt is worn") });
  expect(await scanFourTimes()).toMatchObject({ stale: 1, total: 1 });
  write({ "MILL.md": note(`[x] ${SLUICE}`) });
  expect((await world.json("scan")).totals).toMatchObject({ resolved: 1, total: 1 });
  expect(runs()).toHaveLength(1);
});

test("a dismissed find stays away when the model reads the changed note", async () => {
  const { world, ask, write, all, runs } = mill({ "STATE.md": note(SLUICE) });
  await ask();
  await world.json("dismiss", (await all())[0].id);
  write({ "STATE.md": note("The belt is worn", SLUICE) });
  expect((await ask()).totals).toMatchObject({ superseded: 1, total: 1 });
  expect(runs()[1].brief).toContain(`<data name="earlier">\n${SLUICE}`);
});

test("an agent that fails, hangs or talks nonsense is a problem for that note, and is asked again", async () => {
  const { ask } = mill({
    "a.md": note("CRASH"),
    "b.md": note("HANG"),
    "c.md": note("NONSENSE sluice"),
    "d.md": note(SLUICE),
  });
  const { problems, totals } = await ask("--timeout", "3s");
  expect(problems.map(({ message }) => message)).toEqual(
    ["exited with 7", "did not finish", "wrong shape"].map((cause) => expect.stringContaining(cause)),
  );
  expect(totals.idle).toBe(1);
  expect((await ask("--dry-run")).agent).toMatchObject({ sent: { length: 3 }, cached: 1 });
});

test("a scan sends 20 notes of limited size, says so, and takes the others before it tries failures again", async () => {
  const failing = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`a${n}.md`, note(`CRASH ${n}`)]));
  const { world, ask, runs } = mill({ ...failing, "big.md": note("worn ".repeat(13_000)), "last.md": note(SLUICE) });
  const { stdout } = await world.run("scan", "mill", "--dry-run", ...AGENT);
  expect(stdout).toMatch(/would be sent 20 notes.*a0\.md.*1 note\..*Too large.*big\.md.*at most 20 notes/s);
  expect([runs(), existsSync(world.home)]).toEqual([[], false]);

  expect((await ask()).agent).toMatchObject({ failed: { length: 20 }, waiting: [world.path("mill/last.md")] });
  expect((await ask("--dry-run")).agent.sent[0].path).toBe(world.path("mill/last.md"));
});

test("while the model reads, others can write but not scan, and a line that goes meanwhile is not believed", async () => {
  const { world, ask, runs, write, all } = mill({ "STATE.md": note("HANG", SLUICE) });
  const scanning = ask();
  await vi.waitUntil(() => runs().length > 0, { timeout: 20_000 });
  await world.json("report", "No grain", "--project", "mill");
  expect((await world.failure("scan")).code).toBe("scan_running");
  write({ "STATE.md": note("The belt is worn"), "../go": "" });
  await scanning;
  expect(await all()).toMatchObject([{ title: "No grain" }]);
});

test("an interrupt ends the agent and keeps the answers so far", async () => {
  const { world, runs } = mill({ "a.md": note(SLUICE), "b.md": note("HANG") });
  const { child, done } = world.start("scan", "mill", ...AGENT);
  await vi.waitUntil(() => runs().length === 2, { timeout: 20_000 });
  child.kill("SIGINT");
  expect((await done).stderr).toContain("interrupted");
  expect(() => process.kill(runs()[1].pid, 0)).toThrow();
  expect((await world.json("scan")).totals.idle).toBe(1);
});

test("a damaged record of finds is named, and makes none of them stale", async () => {
  const { world, ask, scanFourTimes } = mill({ "STATE.md": note(SLUICE) });
  await ask();
  const path = homePaths(world.home).modelFinds;
  writeFileSync(path, "{");
  expect(await scanFourTimes()).toMatchObject({ idle: 1 });
  expect((await ask()).problems).toEqual([{ path, message: expect.stringContaining("Delete the file") }]);
});

test("an empty agent and a wrong time limit are wrong usage", async () => {
  const { world } = mill({ "STATE.md": note(SLUICE) });
  expect((await world.failure("scan", "mill", "--agent", "")).exit).toBe(2);
  expect((await world.failure("scan", "mill", ...AGENT, "--timeout", "soon")).exit).toBe(2);
});
