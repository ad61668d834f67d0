import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { runCataloger } from "../src/index.ts";
import { project } from "./project.ts";

const KEY = "Waiting for the Stripe API key from finance";
const DNS = "Cannot deploy until the DNS record exists";
const note = (...entries) => `# Blockers\n\n${entries.map((entry) => `- ${entry}\n`).join("")}`;
const beads = (...items) => items.map((item) => JSON.stringify({ title: item.id, ...item })).join("\n");

test("an entry goes stale on the fourth scan that misses it, and is revived when it returns", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY) });
  await shop.scan();
  expect(await shop.scan({ "BLOCKERS.md": note() }, 3)).toMatchObject({ stale: 0 });
  expect(await shop.scan()).toMatchObject({ stale: 1 });
  expect(await shop.scan({ "BLOCKERS.md": note(KEY) })).toMatchObject({
    new: 0,
    updated: 1,
    totals: { idle: 1, total: 1 },
  });
  expect(await shop.scan({ "BLOCKERS.md": note() }, 3)).toMatchObject({ totals: { idle: 1 } });
});

test("a deleted note is a miss, an unreadable one is not, and a claim outlasts both", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY, DNS) });
  await shop.scan();
  expect(await shop.scan({ "BLOCKERS.md": "# Blockers\n\0\0" }, 5)).toMatchObject({ totals: { idle: 2 } });
  await shop.catalog.claim();
  rmSync(join(shop.root, "BLOCKERS.md"));
  expect(await shop.scan({}, 4)).toMatchObject({ totals: { claimed: 1, stale: 1 } });
});

test("reordering, renumbering, rewording and moving update an entry and create nothing", async () => {
  const sections = (...entries) =>
    `# Blockers\n\n${entries.map(([title, text], index) => `## ${index + 1}. ${title}\n\n${text}\n`).join("\n")}`;
  const shop = project({ "BLOCKERS.md": sections([KEY, "Ask finance."], [DNS, "Add the record."]) });
  await shop.scan();
  expect(
    await shop.scan({ "BLOCKERS.md": sections([DNS, "Add the record."], [KEY, "Ask the treasurer."]) }),
  ).toMatchObject({ new: 0, updated: 1 });
  const longer = sections([`${DNS} (asked twice)`, "Add the record."], [KEY, "Ask the treasurer."]);
  expect(await shop.scan({ "BLOCKERS.md": longer })).toMatchObject({ new: 0, updated: 1 });
  rmSync(join(shop.root, "BLOCKERS.md"));
  expect(await shop.scan({ "docs/BLOCKERS.md": longer }, 5)).toMatchObject({ totals: { idle: 2, total: 2 } });
  expect((await shop.all()).map((blocker) => blocker.user_action_required).sort()).toEqual([
    "Add the record.",
    "Ask the treasurer.",
  ]);
});

test("a hand edit survives a change in the source", async () => {
  const shop = project({ "BLOCKERS.md": `# Blockers\n\n## ${KEY}\n\nAsk finance.\n` });
  await shop.scan();
  const [{ path }] = await shop.all();
  writeFileSync(
    path,
    readFileSync(path, "utf8")
      .replace(/^owner_action_summary: .*/m, "owner_action_summary: Mine")
      .replace("priority: 3", "priority: 1"),
  );
  await shop.scan({ "BLOCKERS.md": `# Blockers\n\n## ${KEY}\n\nAsk the treasurer.\n` });
  expect(await shop.all()).toMatchObject([
    { owner_action_summary: "Mine", priority: 1, user_action_required: "Ask the treasurer." },
  ]);
});

test("a source resolves its entry, what was settled at first sight is not imported, and a reopened entry is new", async () => {
  const shop = project({ "BLOCKERS.md": note(`[ ] ${KEY}`, `[x] ${DNS}`) });
  expect(await shop.scan()).toMatchObject({ new: 1 });
  expect(await shop.scan({ "BLOCKERS.md": note(`[x] ${KEY}`) })).toMatchObject({ resolved: 1 });
  expect((await shop.catalog.show("stripe")).log.at(-1)).toContain("BLOCKERS.md:3");
  expect(await shop.scan({ "BLOCKERS.md": note(`[ ] ${KEY}`) }, 2)).toMatchObject({ totals: { idle: 1, resolved: 1 } });
});

test("a source that resolves its entry leaves one handoff note, which names what it freed", async () => {
  const first = { id: "bd-1", status: "blocked" };
  const waits = { id: "bd-2", status: "blocked", dependencies: [{ depends_on_id: "bd-1", type: "blocks" }] };
  const shop = project({ ".beads/issues.jsonl": beads(first, waits) });
  await shop.scan();
  writeTree(shop.root, { ".beads/issues.jsonl": beads({ ...first, status: "closed" }, waits) });
  expect((await runCataloger({ ...shop.options, dryRun: true })).handoffs).toEqual([]);

  const { handoffs } = await runCataloger(shop.options);
  expect(handoffs.map(({ work_order_id }) => work_order_id)).toEqual(["bd-1", "bd-2"]);
  const text = readFileSync(handoffs[0].note_path, "utf8");
  expect(text).toContain("Beads item bd-1 is closed");
  expect(text).toContain("unblocked you for bd-2");
  expect(text).not.toContain("Take its blocked status off");

  expect((await runCataloger(shop.options)).handoffs).toEqual([]);
  expect(readdirSync(dirname(handoffs[0].note_path)).filter((name) => name.endsWith(".md"))).toHaveLength(1);
});

test("one that was resolved here comes back only after its entry has left and returned", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY) });
  await shop.scan();
  await shop.catalog.resolve((await shop.all())[0].id, { proof: "It came" });
  expect(await shop.scan({}, 5)).toMatchObject({ totals: { total: 1 } });
  await shop.scan({ "BLOCKERS.md": note() }, 3);
  expect(await shop.scan({ "BLOCKERS.md": note(KEY) })).toMatchObject({ new: 0 });
  await shop.scan({ "BLOCKERS.md": note() }, 4);
  expect(await shop.scan({ "BLOCKERS.md": note(KEY) })).toMatchObject({ new: 1 });
  expect((await shop.all())[0].possible_recurrence_of).not.toBeNull();
});

test("a like-worded new entry never hides behind a closed blocker", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY) });
  await shop.scan();
  await shop.catalog.resolve((await shop.all())[0].id, { proof: "It came" });
  expect(await shop.scan({ "BLOCKERS.md": note(KEY.replace("Stripe", "Twilio")) })).toMatchObject({ new: 1 });
});

test("one blocker in two notes, or in a note and a report, is kept once", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY), "STATUS.md": `# Status\n\n## Blockers\n\n- ${KEY}\n- ${DNS}\n` });
  await shop.catalog.report({ title: DNS, project: shop.root });
  expect(await shop.scan()).toMatchObject({ new: 1, totals: { total: 2 } });
  expect(await shop.scan({ "STATUS.md": "", "BLOCKERS.md": "" }, 4)).toMatchObject({ totals: { stale: 1, idle: 1 } });
});

test("tracker items keep apart by ID, link by their dependencies, and resolve when they move on", async () => {
  const waits = {
    id: "bd-2",
    title: "Same words",
    status: "blocked",
    dependencies: [{ issue_id: "bd-2", depends_on_id: "bd-1", type: "blocks" }],
  };
  const shop = project({ ".beads/issues.jsonl": beads({ id: "bd-1", title: "Same words", status: "blocked" }, waits) });
  await shop.scan();
  expect(await shop.all()).toMatchObject([{ source_artifact_id: "bd-1", leverage: 1 }, { source_artifact_id: "bd-2" }]);
  expect(await shop.scan({ ".beads/issues.jsonl": beads({ id: "bd-1", status: "closed" }, waits) })).toMatchObject({
    resolved: 1,
    totals: { idle: 1 },
  });
});

test("last_seen_at moves at most once a day", async () => {
  const shop = project({ "BLOCKERS.md": note(KEY) });
  const seenAfterScanAt = async (now) => {
    shop.options.now = now;
    await shop.scan();
    return (await shop.all())[0].last_seen_at;
  };
  await shop.scan();
  expect(await seenAfterScanAt("2027-01-05T23:00:00Z")).toBe("2027-01-05T00:00:00Z");
  expect(await seenAfterScanAt("2027-01-06T01:00:00Z")).toBe("2027-01-06T01:00:00Z");
});

test("a report of a stale blocker opens it again, for good, and its entry finds it there", async () => {
  const entry = { "BLOCKERS.md": "# Blockers\n\n- Waiting for the Stripe API key\n" };
  const { root, catalog, scan, all } = project(entry);
  await scan();
  await scan({ "BLOCKERS.md": "# Blockers\n" }, 4);
  const [{ id, title, status }] = await all();
  expect(status).toBe("stale");

  expect(await catalog.report({ title, project: root })).toMatchObject({ created: false, blocker: { id } });
  await scan({}, 5);
  expect(await all()).toMatchObject([{ id, status: "idle" }]);
  await scan(entry);
  expect(await all()).toMatchObject([{ id, status: "idle" }]);
});
