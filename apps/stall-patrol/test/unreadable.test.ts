import { renameSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { blockerFile, idOf, scrubbedEnv, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { Org, patrolIn, verdicts } from "./org.ts";
import { DAY, homeWith, iso, jsonl } from "./projects.ts";

const CLEARED = { category: "External service action needed", check: "file:README.md" };
const catalogIn = (home) => openCatalog({ home: `${home}/.agents`, cwd: home, env: scrubbedEnv(home), watch: false });
const wait = (home, agent) =>
  JSON.stringify({ agent, session: agent, cwd: `${home}/shop`, kind: "question", detail: "Which?", since: iso(60) });

test.each([
  [{ tightbeam: "absent.db" }, "it does not exist"],
  [{ snapshot: ["absent.json"] }, "it does not exist"],
  [{ transcripts: ["absent"] }, "it does not exist"],
  [{ transcripts: ["plain"] }, "not a directory"],
  [{ tightbeam: "plain" }, "file is not a database"],
])("%j is a problem in plain words", async (options, cause) => {
  const { problems } = await patrolIn(homeWith({ plain: "Only some text." }), options);
  expect(problems).toMatchObject([{ message: expect.stringContaining(`Not read: ${cause}.`) }]);
});

test("a blocker whose upstream is in a project that cannot be reached stays blocked, even with --repair", async () => {
  const home = homeWith({
    ...blockerFile("auth", "upstream"),
    ...blockerFile("shop", "waiter", { ...CLEARED, depends_on_blockers: [idOf("upstream")] }),
  });
  renameSync(`${home}/auth`, `${home}/unmounted`);
  const result = await patrolIn(home, { repair: true });
  expect(result).toMatchObject({ findings: [], clear: [] });
  expect((await catalogIn(home).show("waiter")).blocker.status).toBe("idle");
});

test("a broken file keeps no finding of a blocker that was dismissed", async () => {
  const home = homeWith({
    ...blockerFile("shop", "it", CLEARED),
    "shop/.dev/ai/blockers/2027-01-01-00-00-00Z-empty.md": "",
  });
  expect(verdicts(await patrolIn(home))).toEqual([`false-blocker ${idOf("it")}`]);
  await catalogIn(home).dismiss("it");
  expect(await patrolIn(home)).toMatchObject({ findings: [], problems: [{ path: expect.stringContaining("empty") }] });
});

test("a damaged record of a hook hides no other, and keeps no finding past three days", async () => {
  const home = homeWith({});
  const { agentWaits } = catalogIn(home).context.store.paths;
  writeTree(agentWaits, { "claude.json": wait(home, "claude"), "other.json": wait(home, "other") });
  const first = await patrolIn(home);
  expect([verdicts(first), first.problems.length]).toEqual([["handoff-break claude"], 1]);
  expect(verdicts(await patrolIn(home, { after: 4 * DAY }))).toEqual([]);
});

test("a database with a time that is none is unreadable, and stops no other source", async () => {
  const org = new Org();
  org.lane("a", { card: { openedAt: "yesterday" } });
  writeTree(org.home, { "state.json": jsonl([{ cards: [{ id: "c1", opened_at: iso(99) }] }]) });
  const result = await org.patrol({ snapshot: ["state.json"] });
  expect(verdicts(result)).toEqual(["supervision-dark c1"]);
  expect(result.problems).toMatchObject([{ message: expect.stringContaining("table assignments has a time") }]);
});

test("boundaries of the wrong shape are begun anew", async () => {
  const org = new Org();
  org.lane("a");
  writeTree(org.home, {
    ".agents/agents/stall-patrol/boundaries.json": JSON.stringify([[`tightbeam:${org.path}`, 5]]),
  });
  expect((await org.patrol()).problems).toMatchObject([{ message: "It is damaged. It was begun anew." }]);
  expect(await org.patrol()).toMatchObject({ problems: [], findings: [{ subject: "asg_a" }] });
});

test("a card with no ID stops no cycle", async () => {
  const org = new Org();
  org.lane("a");
  org.lane("b", { card: { id: null } });
  expect(verdicts(await org.patrol())).toContain("supervision-dark asg_a");
});
