import { sampleBlocker } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { Graph, linkBlockers } from "../src/index.ts";
import { withEdges } from "./catalogs.ts";

const sso = sampleBlocker({
  id: "sso",
  project: "auth-service",
  tags: ["sso", "oauth", "auth"],
  user_action_required: "Implement SSO support in auth-service",
});
const waiter = (hint, fields = {}) => sampleBlocker({ id: "waiter", dependency_hints: [hint], ...fields });
const outcome = (blockers, options = {}) => linkBlockers(blockers, options).hints[0];

test("three projects that wait for SSO are linked to it, and it gains their leverage", () => {
  const blockers = [
    sso,
    waiter("Waiting on auth-service to ship SSO support", { id: "alpha", project: "alpha", tags: ["login"] }),
    waiter("Blocked by auth-service SSO rollout", { id: "beta", project: "beta", tags: ["tenant", "onboarding"] }),
    waiter("Needs auth-service SSO before pilot launch", { id: "gamma", project: "gamma", tags: ["enterprise"] }),
  ];
  const { added, hints } = linkBlockers(blockers);
  expect(Object.fromEntries(added)).toEqual({ alpha: ["sso"], beta: ["sso"], gamma: ["sso"] });
  expect(hints.map((hint) => hint.candidates)).toEqual(
    Array(3).fill([{ id: "sso", project: "auth-service", score: 13 }]),
  );

  const linked = withEdges(blockers, added);
  const graph = new Graph(linked);
  expect(graph.dependents("sso")).toEqual(["alpha", "beta", "gamma"]);
  expect(linked.map((blocker) => graph.standing(blocker).leverage)).toEqual([3, 0, 0, 0]);
  expect(linkBlockers(linked).added.size).toBe(0);
});

describe("a hint stays unresolved", () => {
  test.each([
    ["the weather", [sso], /no open blocker/],
    [`auth-service ${"SSO ".repeat(199)}`, [sso], /too long/],
    ["oauth", [sso], /too low: the best match scores 2/],
    ["auth-service SSO", [sso, { ...sso, id: "twin" }], /too close/],
    ["auth-service invoices", [sso], /vetoed/],
    ["auth-service SSO", [{ ...sso, depends_on_blockers: ["waiter"] }], /would close a cycle/],
  ])("case %#", (hint, targets, reason) => {
    const { added, hints } = linkBlockers([...targets, waiter(hint)]);
    expect(added.size).toBe(0);
    expect(hints).toMatchObject([{ outcome: "unresolved", target: null, reason: expect.stringMatching(reason) }]);
  });

  test.each(["resolved", "stale", "superseded"])("when its only match is %s", (status) => {
    expect(outcome([{ ...sso, status }, waiter("auth-service SSO")])).toMatchObject({
      outcome: "unresolved",
      candidates: [],
    });
  });
});

test("a project's name alone is not vetoed", () => {
  expect(outcome([sso, waiter("Waiting on auth-service")]).target).toBe("sso");
});

test("a runner-up below the threshold does not count against the lead", () => {
  const five = sampleBlocker({ id: "five", tags: ["dns", "zone"], user_action_required: "Move the zone" });
  const four = sampleBlocker({ id: "four", tags: ["dns", "zone"] });
  expect(outcome([five, four, waiter("DNS zone")])).toMatchObject({
    target: "five",
    candidates: [{ score: 5 }, { score: 4 }],
  });
});

test("a hint whose target has resolved does not move on to the next best", () => {
  const blockers = [
    { ...sso, status: "resolved" },
    { ...sso, id: "next" },
    waiter("auth-service SSO", { depends_on_blockers: ["sso"] }),
  ];
  expect(linkBlockers(blockers)).toMatchObject({ added: new Map(), hints: [{ outcome: "linked", target: "sso" }] });
});

test("an unlinked winner is dismissed, and the runner-up does not take its place", () => {
  const weaker = { ...sso, id: "weaker", tags: [] };
  const { added, hints } = linkBlockers([sso, weaker, waiter("auth-service SSO", { unlinked_blockers: ["sso"] })]);
  expect(added.size).toBe(0);
  expect(hints).toMatchObject([{ outcome: "dismissed", target: "sso" }]);
});

test("a closed blocker's hints are left alone", () => {
  expect(linkBlockers([sso, waiter("auth-service SSO", { status: "resolved" })])).toEqual({
    added: new Map(),
    hints: [],
  });
});

test("words in any script and letter case match", () => {
  const target = sampleBlocker({ id: "pay", project: "Платежи", tags: ["Cle\u0301"] });
  expect(outcome([target, waiter("платежи: CLÉ")]).target).toBe("pay");
});

test("a ring of 10,000 hints is linked but for one edge", () => {
  const ring = Array.from({ length: 10_000 }, (_, step) =>
    waiter(`app step${(step + 1) % 10_000}`, { id: `b${step}`, tags: [`step${step}`] }),
  );
  const { added } = linkBlockers(ring);
  expect(added.size).toBe(9_999);
  expect(new Graph(withEdges(ring, added)).cycles()).toEqual([]);
});

describe("an alias", () => {
  const aliases = [
    { project: "auth-service", aliases: ["identity", "Login Platform"] },
    { project: "directory", aliases: ["identity store"] },
  ];

  test("scores as its project's name", () => {
    expect(outcome([sso, waiter("SSO from the login-platform")]).outcome).toBe("unresolved");
    expect(outcome([sso, waiter("SSO from the login-platform")], { aliases })).toMatchObject({
      target: "sso",
      fromMap: true,
    });
  });

  test("matches only whole and in order", () => {
    expect(outcome([sso, waiter("platform login SSO")], { aliases })).toMatchObject({ target: null, fromMap: false });
  });

  test("gives way to a longer one, and makes no edge without a blocker", () => {
    const { added, hints } = linkBlockers([sso, waiter("identity store")], { aliases });
    expect(added.size).toBe(0);
    expect(hints).toMatchObject([{ outcome: "unresolved", fromMap: true, candidates: [] }]);
  });
});
