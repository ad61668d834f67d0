import { readFileSync } from "node:fs";
import { blockerFile, idOf, World } from "@blocker/testing";
import { expect, test } from "vitest";

async function scanned(tree) {
  const world = new World(tree);
  await world.json("scan", ...new Set(Object.keys(tree).map((path) => path.split("/")[0])));
  return world;
}

test("a link that would close a cycle across projects is refused with its path", async () => {
  const world = await scanned({ ...blockerFile("one", "a"), ...blockerFile("two", "b"), ...blockerFile("three", "c") });
  await world.json("link", "a", "b");
  await world.json("link", "b", "c");
  expect(readFileSync((await world.json("show", idOf("c"))).blocker.path, "utf8")).toContain(idOf("b"));
  expect((await world.failure("link", "c", "a")).message).toContain(["c", "a", "b", "c"].map(idOf).join(" → "));
  expect(await world.failure("link", "a", "a")).toMatchObject({ code: "cycle" });
});

test("an unlink sticks through scans, until the link is made again", async () => {
  const world = await scanned({
    ...blockerFile("auth", "sso", { tags: ["sso"] }),
    ...blockerFile("shop", "login", { dependency_hints: ["Waiting on auth SSO"] }),
  });
  await world.json("unlink", "login", "sso");
  await world.json("scan");
  expect((await world.json("show", "sso")).blocker.leverage).toBe(0);
  expect((await world.json("link", "login", "sso")).blocker.waiting_on).toEqual([idOf("sso")]);
});

test("a merge passes waiters, upstreams and dependents on", async () => {
  const world = await scanned({
    ...blockerFile("shop", "copy", { handoff_target_work_order_id: "WO-1", depends_on_blockers: [idOf("root")] }),
    ...blockerFile("shop", "original", { handoff_target_work_order_id: "WO-2" }),
    ...blockerFile("shop", "root"),
    ...blockerFile("shop", "leaf", { depends_on_blockers: [idOf("copy")] }),
  });
  expect((await world.json("merge", "copy", "original")).blocker).toMatchObject({
    status: "superseded",
    superseded_by: idOf("original"),
  });
  expect((await world.json("show", "original")).blocker).toMatchObject({
    waiting_on: [idOf("root")],
    depended_on_by: [idOf("leaf")],
    handoff_targets: [{ work_order_id: "WO-2" }, { work_order_id: "WO-1" }],
  });
  expect(await world.json("wait", "copy")).toMatchObject({
    outcome: "merged",
    message: expect.not.stringContaining("unblocked"),
  });
});

test("a merge is no way round the owner, and a merged entry is not found again", async () => {
  const world = await scanned({
    "shop/BLOCKERS.md": "# Blockers\n\n- Need approval for the launch\n",
    ...blockerFile("shop", "chore"),
  });
  const { id } = (await world.json("show", "approval")).blocker;
  expect(await world.failure("merge", id, "chore")).toMatchObject({ code: "owner_only" });
  await world.json("merge", id, "chore", "--force");
  expect((await world.json("scan")).totals).toMatchObject({ superseded: 1, total: 2 });
});
