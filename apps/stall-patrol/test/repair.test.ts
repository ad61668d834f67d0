import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { standIn } from "@blocker/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { ago, Org, verdicts } from "./org.ts";

const SQLITE = createRequire(import.meta.url).resolve("@photostructure/sqlite");

/** A scripted `tightbeam`, which logs its arguments and opens cards as the real one is documented to. */
function scripted(org) {
  standIn(
    org.home,
    "tightbeam",
    `const args = process.argv.slice(2), flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : null);
    fs.appendFileSync("calls", JSON.stringify(args) + "\\n");
    if (process.env.FAIL === args[0]) { console.error("no gateway"); process.exit(1); }
    if (process.env.HANG === args[0]) setInterval(() => {}, 1000);
    const db = new (require(${JSON.stringify(SQLITE)}).DatabaseSync)(process.env.TIGHTBEAM_BASE_DIR + "/state.db");
    const id = "asg_new_" + flag("--key")?.split(":").pop();
    if (args[0] === "assign") {
      db.prepare("INSERT OR IGNORE INTO assignments (id, subject, holderKey, workItemId, state, openedAt) VALUES (?, ?, ?, ?, 'open', ${ago(0)})")
        .run(id, flag("--subject"), flag("--session"), flag("--work-item"));
      if (!process.env.UNARMED) db.prepare("INSERT OR IGNORE INTO supervision_entitlements (assignmentId, state, dueAt) VALUES (?, 'armed', ${ago(-1)})").run(id);
    }`,
  );
  const log = join(org.home, "calls");
  return {
    repair: ({ env, ...options } = {}) => org.patrol({ repair: true, env: { PATH: org.home, ...env }, ...options }),
    calls: () =>
      existsSync(log)
        ? readFileSync(log, "utf8")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line))
        : [],
  };
}

test("records a repair, and carries it out only when asked", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.lane("a");
  expect(await repair({ repair: false })).toMatchObject({
    repairable: 1,
    findings: [{ outcome: "skipped", needs_owner: false }],
  });
  expect(calls()).toEqual([]);
});

test("re-assigns a dark card in six steps, once", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  const { key } = org.lane("a");

  const { findings } = await repair();

  const [assign, wake] = calls();
  expect(assign).toEqual([
    "assign",
    "--subject",
    expect.stringMatching(/^Successor of asg_a: Build it \(Read the attests of asg_a .*surrender asg_a.*continuation/),
    "--session",
    key,
    "--work-item",
    "wi_a",
    "--key",
    "stall-patrol:successor:asg_a",
    "--as-user",
    "ada",
  ]);
  expect(wake).toEqual(["wake", "--session", key, "--prompt", expect.any(String), "--as-process", "stall-patrol"]);
  expect(wake[4]).toMatch(
    /^Blocker stall patrol.*resume from its last durable state.*close or surrender asg_a.*Schedule your own continuation.*asg_new_asg_a/,
  );
  expect(findings[0]).toMatchObject({
    outcome: "repaired",
    detail: expect.stringContaining("supervised, and next due"),
  });
  expect(await repair({ after: 90 })).toMatchObject({ findings: [], cleared: [findings[0].key] });
  expect(calls()).toHaveLength(2);
});

test("tells the owner of a successor that is not supervised, and opens no other", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.lane("a");
  const { findings, notified } = await repair({ env: { UNARMED: "1" }, as: "lead" });
  expect(findings[0]).toMatchObject({ outcome: "failed", needs_owner: true });
  expect(notified).toHaveLength(1);
  expect(calls()[0].slice(-2)).toEqual(["--as", "lead"]);
  expect(verdicts(await repair({ after: 90 }))).toEqual(["supervision-dark asg_a"]);
  expect(calls()).toHaveLength(2);
});

test("tries a failed step again", async () => {
  const org = new Org();
  const { repair } = scripted(org);
  org.lane("a");
  expect((await repair({ env: { FAIL: "assign" } })).findings[0]).toMatchObject({
    outcome: "failed",
    detail: "tightbeam assign exited with 1: no gateway",
  });
  expect((await repair({ env: { PATH: join(org.home, "empty") } })).findings[0].detail).toContain("was not found");
  expect((await repair()).findings[0].outcome).toBe("repaired");
});

test("does not repeat a wake whose fate it does not know", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.closedLane("a", "surrendered");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const repairing = repair({ env: { HANG: "wake" } });
  await vi.waitUntil(() => existsSync(join(org.home, "calls")), { timeout: 20_000 });
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();

  const failed = { outcome: "failed", needs_owner: true, detail: expect.stringContaining("may have arrived") };
  expect((await repairing).findings).toMatchObject([failed]);
  expect((await repair({ after: 10 })).findings).toMatchObject([failed]);
  expect(calls()).toHaveLength(1);
});

test("never wakes a session that cannot run, but saves its dark card", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.fail(org.lane("dark"), "usage limit");
  org.fail(org.lane("chased", { supervised: true }), "usage limit");
  for (const after of [0, 60, 120]) expect((await repair({ after })).findings).toMatchObject([{ class: "cannot-run" }]);
  expect(calls().map((call) => call.slice(0, 3))).toEqual([
    ["assign", "--subject", expect.stringMatching(/^Successor of asg_dark.*resume from/)],
  ]);
});

test("closes finished work instead of opening a successor", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.attest(org.lane("a"), 290, { kind: "completion" });
  await repair();
  expect(calls()).toEqual([["revoke-assignment", "asg_a", "--as-user", "ada"]]);
});

test("routes a red proof to its producer, with a card only if it has none", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  const [idle, busy] = [org.closedLane("idle"), org.closedLane("busy")];
  org.lane("other", { supervised: true, card: { holderKey: busy.key } });
  for (const producer of [idle, busy]) org.verdict(producer, 210, "changes-requested");
  await repair();
  const commandsFor = ({ key }) => calls().filter((call) => call.includes(key));
  expect(commandsFor(idle).map(([name]) => name)).toEqual(["assign", "wake"]);
  expect(commandsFor(busy)).toMatchObject([
    expect.arrayContaining(["wake", expect.stringContaining("studio:/code/shop@c0ffee")]),
  ]);
});

test("adds a pointer that cleared nothing to the guide, and repeats it only when that line is deleted", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  org.closedLane("a", "surrendered");

  await Promise.all([repair(), repair(), repair()]);
  await repair({ after: 10 });
  const { findings, notified, guide } = await repair({ after: 40 });
  await repair({ after: 80 });

  expect(calls().map((call) => call.slice(0, 3))).toEqual([["wake", "--session", "boss"]]);
  expect(findings[0]).toMatchObject({ outcome: "ineffective", needs_owner: true });
  expect(notified).toHaveLength(1);
  const text = readFileSync(guide, "utf8");
  expect(text.match(/did not clear asg_a/g)).toHaveLength(1);
  expect(text).toMatch(/## handoff-break[^#]*one pointer to boss did not clear asg_a/);
  writeFileSync(guide, text.replace(/- On 2027.*\n/, ""));
  await repair({ after: 90 });
  expect(calls()).toHaveLength(2);
});

test("takes no step while it cannot tell what it has done before", async () => {
  const org = new Org();
  const { repair, calls } = scripted(org);
  await repair();
  org.lane("a");
  writeFileSync(join(org.home, ".agents/agents/stall-patrol/repairs.json"), "{");
  expect(await repair()).toMatchObject({
    findings: [{ outcome: "skipped" }],
    problems: [{ message: expect.stringContaining("damaged") }],
  });
  expect(calls()).toEqual([]);
});

test.each([
  ["an idle session", "boss", ["wake", "assign", "wake"], false],
  ["the owner", null, ["assign", "wake"], true],
])("a dark card's open question to %s is chased too", async (_, expecterSessionKey, verbs, needs_owner) => {
  const org = new Org();
  const { id, key } = org.lane("a");
  org.add("decision_requests", {
    id: "dr_1",
    kind: "agent",
    status: "open",
    question: "Which?",
    assignmentId: id,
    raiserSessionKey: key,
    expecterSessionKey,
    raisedAt: ago(200),
  });
  const { repair, calls } = scripted(org);
  expect((await repair()).findings).toMatchObject([{ needs_owner, repair: expect.stringContaining("answer dr_1") }]);
  expect(calls().map(([verb]) => verb)).toEqual(verbs);
});
