import { blockerFile, idOf, World } from "@blocker/testing";
import { expect, test } from "vitest";

const slugs = (blockers) => blockers.map(({ handle }) => handle);
const after = (...upstream) => ({ depends_on_blockers: upstream.map(idOf) });

async function portfolio() {
  const world = new World({
    ...blockerFile("auth", "ship-sso", {
      priority: 4,
      tags: ["SSO"],
      body: "\nThe identity provider rejects our metadata.\n",
    }),
    ...blockerFile("auth", "renew-cert", {
      status: "resolved",
      resolved_at: "2027-01-01",
      resolution: "Ran the renewal job",
    }),
    ...blockerFile("shop", "company-login", { priority: 1, ...after("ship-sso", "renew-cert") }),
    ...blockerFile("shop", "stripe-key", {
      priority: 2,
      category: "Credential/API key needed",
      user_action_required: "Create a test key",
    }),
    ...blockerFile("shop", "pick-a-plan", {
      status: "unresolvable",
      unresolvable_reason: "requires_user_decision: Team or Pro?",
    }),
    ...blockerFile("shop", "renew-cert-again", {
      priority: 5,
      status: "claimed",
      claimed_by: "bot",
      claimed_at: "2027-01-02",
    }),
  }).at("2027-01-02T12:00:00Z");
  await world.json("projects", "add", "auth", "shop");
  return world;
}

test("list ranks by upstream, leverage and priority, and filters", async () => {
  const world = await portfolio();
  const list = async (...args) => slugs((await world.json("list", ...args)).blockers);
  expect(await list()).toEqual(["ship-sso", "stripe-key", "pick-a-plan", "renew-cert-again", "company-login"]);
  expect((await list("--all")).at(-1)).toBe("renew-cert");
  expect(await list("--status", "Resolved,claimed")).toEqual(["renew-cert-again", "renew-cert"]);
  expect(await list("--category", "credential")).toEqual(["stripe-key"]);
  expect(await list("--tag", "sso", "--project", world.path("auth"))).toEqual(["ship-sso"]);
  expect(await world.json("list", "--limit", "2", "--offset", "1")).toMatchObject({
    total: 5,
    more: expect.stringContaining("--offset 3"),
    blockers: [{ handle: "stripe-key" }, {}],
  });
});

test("the inbox is the bare command, and parts the owner's from the agents'", async () => {
  const world = await portfolio();
  const inbox = await world.json();
  expect(slugs(inbox.needs_you)).toEqual(["stripe-key", "pick-a-plan"]);
  expect(inbox).toMatchObject({ agents_can_take: 2, held: 1, stalls: [] });

  const { stdout } = await world.run();
  expect(stdout).toMatch(/Ask +Team or Pro\?/);
  expect(stdout).toContain('blocker answer pick-a-plan "..."');
  expect(stdout).toContain("holds up 1 blocker");
});

test("search looks in the body too, by the starts of words, with title matches first", async () => {
  const world = await portfolio();
  const search = async (...args) => slugs((await world.json("search", ...args)).blockers);
  expect(await search("Identity", "meta")).toEqual(["ship-sso"]);
  expect(await search("renew")).toEqual(["renew-cert-again", "renew-cert"]);
  expect(await search("auth", "renew")).toEqual(["renew-cert"]);
  expect(await search("dentity")).toEqual([]);
});

test("show takes a slug or a unique part, and names the candidates otherwise", async () => {
  const world = await portfolio();
  expect((await world.json("show", "LOGIN")).blocker).toMatchObject({
    waiting_on: [idOf("ship-sso")],
    title: "company login",
  });
  expect((await world.json("show", "renew-cert")).blocker.status).toBe("resolved");
  expect(await world.failure("show", "renew")).toMatchObject({
    exit: 2,
    code: "ambiguous",
    hint: expect.stringContaining(idOf("renew-cert-again")),
  });
});

test("a handle is the slug unless another blocker has that very slug", async () => {
  const twin = "BLK-2026-05-05-05-05-05Z-twin";
  // These two words have the same CRC-32.
  const world = new World({
    ...blockerFile("auth", "plumless"),
    ...blockerFile("auth", "twin"),
    ...blockerFile("shop", "buckeroo"),
    ...blockerFile("shop", "twin", { id: twin }),
  });
  await world.json("projects", "add", "auth", "shop");
  const handles = ["buckeroo", "plumless", idOf("twin"), twin].sort();
  expect(slugs((await world.json("list")).blockers).sort()).toEqual(handles);
  expect((await world.json("show", twin)).blocker.handle).toBe(twin);
});

test("a hand-written blocker turns quiet after 14 days, and never stale", async () => {
  const world = await portfolio();
  expect((await world.json("show", "sso")).blocker.quiet).toBe(false);
  world.at("2027-01-20");
  for (const _ of [1, 2, 3, 4, 5]) await world.json("scan");
  expect((await world.json("show", "stripe")).blocker).toMatchObject({ status: "idle", quiet: true });
});

test("similar shows the earlier fix, and explain and graph give their reasons", async () => {
  const world = await portfolio();
  const earlier = { id: idOf("renew-cert"), status: "resolved", resolution: "Ran the renewal job" };
  expect((await world.json("similar", "again")).matches[0]).toMatchObject(earlier);
  expect((await world.json("similar", "--text", "renew cert")).matches[0]).toMatchObject(earlier);
  expect((await world.run("explain", "stripe")).stdout).toContain(
    'It comes after "ship sso", which holds up 1 to its 0.',
  );
  expect((await world.json("graph")).edges).toEqual([{ from: idOf("company-login"), to: idOf("ship-sso") }]);
  expect((await world.run("graph", "--format", "dot")).stdout).toMatch(/^digraph/);
});
