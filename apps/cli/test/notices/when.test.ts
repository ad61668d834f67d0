import { renameSync } from "node:fs";
import { blockerFile, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { Owner } from "./owner.ts";

const approval = (slug, fields = {}) => blockerFile("shop", slug, { category: "Approval needed", ...fields });

test("a report is told once, with the command to type, and one for agents is not", async () => {
  const owner = await Owner.withChannel();
  const report = { title: "Ship it", action: "Approve the release", category: "approval" };
  await owner.catalog().report(report);
  await owner.catalog().report(report);
  await owner.catalog().report({ title: "No compiler", category: "runtime" });
  await owner.json("scan");
  expect(owner.notices).toEqual([
    `Blocker: 1 blocker needs you
- shop: Ship it (Approval needed)
  Approve the release
  blocker answer ship-it "..."
See them all: blocker inbox
`,
  ]);
});

test("what waited before the channel was set goes out as one bounded batch", async () => {
  const fields = { user_action_required: "Approve it. ".repeat(500) };
  const files = Array.from({ length: 40 }, (_, n) => approval(`ask-${n}`, { ...fields, priority: n === 33 ? 1 : 3 }));
  const owner = await Owner.withChannel(Object.assign({}, ...files));
  await owner.catalog().setNotices([owner.program]);
  expect(owner.notices).toEqual([
    expect.stringMatching(/^Blocker: 40 blockers need you\n- shop: ask 33.*And 30 more/s),
  ]);
  expect(owner.notices[0].length).toBeLessThan(3200);
});

test("a scan tells of finds and of material hand edits, and a dry run of nothing", async () => {
  const owner = await Owner.withChannel({ ...approval("a", { user_action_required: "Sign" }), ...approval("b") });
  writeTree(owner.root, {
    ...approval("a", { user_action_required: "Sign twice" }),
    ...approval("b", { priority: 1, tags: ["new"] }),
    "shop/BLOCKERS.md": "# Blockers\n\n- Need the Stripe API key\n",
  });
  await owner.json("scan", "--dry-run");
  expect(owner.told).toEqual([["a", "b"]]);
  await owner.json("scan");
  expect(owner.told.slice(1)).toEqual([["a", "need-the-stripe-api-key"]]);
});

test("an escalation, a new category, and leaving and coming back are each told", async () => {
  const owner = await Owner.withChannel(blockerFile("shop", "a"));
  const catalog = owner.catalog();
  const counts = [];
  for (const change of [
    () => catalog.escalate("a", { reason: "requires_user_input", detail: "Which host?" }),
    () => catalog.categorize("a", "credential"),
    () => catalog.categorize("a", "credential"),
    () => catalog.reopen("a"),
    () => catalog.answer("a", "It is in the vault"),
    () => catalog.reopen("a"),
    async () => catalog.release("a", { token: (await catalog.claim("a")).token }),
  ]) {
    await change();
    counts.push(owner.notices.length);
  }
  expect(counts).toEqual([1, 2, 2, 3, 3, 4, 5]);
});

test("a project that was out of reach for a while is not told again", async () => {
  const owner = await Owner.withChannel(approval("a"));
  renameSync(owner.path("shop"), owner.path("away"));
  await owner.json("scan");
  renameSync(owner.path("away"), owner.path("shop"));
  await owner.json("scan");
  expect(owner.told).toEqual([["a"]]);
});

test("one unblock --all sends one batch", async () => {
  const owner = await Owner.withChannel({ ...approval("a"), ...approval("b"), ...approval("c") });
  expect((await owner.json("unblock", "--all")).cycles).toHaveLength(3);
  expect(owner.told.slice(1)).toEqual([["a", "b", "c"]]);
});

test("overlapping reports, scans and patrols tell of each blocker once, after a notice that failed", async () => {
  const owner = await Owner.withChannel();
  const report = (title) => owner.json("report", title, "--category", "approval", "--project", "shop");
  owner.channelIs("down");
  await report("first");
  owner.channelIs("up");
  const others = [owner.json("scan"), owner.json("patrol"), owner.json("patrol")];
  await Promise.all([...["a", "b", "c", "d", "a", "first"].map(report), ...others]);
  expect(owner.told.flat().sort()).toEqual(["a", "b", "c", "d", "first"]);
});
