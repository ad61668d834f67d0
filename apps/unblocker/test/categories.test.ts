import { existsSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { CATEGORIES, needsOwnersWord } from "@blocker/schema";
import { expect, test } from "vitest";
import { Portfolio } from "./helpers.ts";

const CODES = {
  "Approval needed": "requires_user_decision",
  "User decision needed": "requires_user_decision",
  "Architecture/product decision needed": "requires_user_decision",
  "Payment/billing needed": "requires_user_decision",
  "Policy/legal decision needed": "requires_legal_decision",
  "Account/login needed": "requires_user_decision",
  "Credential/API key needed": "requires_user_input",
  "File/input needed": "requires_user_input",
  "Manual verification needed": "requires_user_verification",
  "External service action needed": "requires_user_verification",
  "External project/team dependency": "requires_user_verification",
  "Runtime/tool capability needed": "requires_user_input",
  "Unknown blocker": "requires_user_decision",
};

test.each(Object.entries(CODES))("%s goes to the owner as %s when its check fails", async (category, code) => {
  const world = new Portfolio({ it: { category, check: "tool:no-such-tool", user_action_required: "Do the thing" } });
  const [cycle] = (await world.unblock()).cycles;
  expect(cycle.reason).toMatch(new RegExp(`^${code}: .*Do the thing\\.`));
  expect((await world.show("it")).blocker).toMatchObject({
    status: "unresolvable",
    unresolvable_reason: cycle.reason,
    claimed_by: null,
    attempts_count: 1,
    attempts: [{ agent: expect.stringMatching(/^unblocker-2027-02-01-10-00-00Z/) }],
  });
});

test.each(CATEGORIES)("a passing check resolves %s, unless only the owner may", async (category) => {
  const [cycle] = (await new Portfolio({ it: { category, check: "after:2027-01-15" } }).unblock()).cycles;
  expect(cycle.outcome).toBe(needsOwnersWord(category) ? "unresolvable" : "resolved");
});

test("an escalated blocker is resolved once its check passes", async () => {
  const world = new Portfolio({
    it: { category: "File/input needed", where_to_act: "data/a.csv", check: "file:data/a.csv" },
  });
  expect((await world.unblock()).cycles[0].reason).toContain(`Where: ${world.path("shop/data/a.csv")}`);
  world.write({ "shop/data/a.csv": "sku" });
  expect((await world.unblock()).cycles).toMatchObject([{ outcome: "resolved" }]);
});

test("a decision comes with its frame, its options and the advice", async () => {
  const body = "\n**Decision needed:** Which region?\n\n- EU: closer\n- US: cheaper\n\n**Recommended choice:** EU\n";
  const [cycle] = (await new Portfolio({ it: { category: "User decision needed", body } }).unblock()).cycles;
  expect(cycle.decision).toEqual({
    question: "Which region?",
    options: ["EU: closer", "US: cheaper"],
    recommended: "EU",
  });
  expect(cycle.reason).toMatch(/Which region\?.*Recommended: EU\./);
});

test("an unknown blocker is treated under the category that it reads as", async () => {
  const world = new Portfolio({ it: { category: "Unknown blocker", title: "Waiting for approval of the launch" } });
  const [cycle] = (await world.unblock({ agent: world.agent({ outcome: "resolved" }) })).cycles;
  expect(cycle).toMatchObject({ treated_as: "Approval needed", outcome: "unresolvable" });
  expect(existsSync(world.path("brief"))).toBe(false);
  expect((await world.show("it")).blocker.category).toBe("Unknown blocker");
});

test.each(Object.keys(CODES))("%s is not asked again once the owner has given it back", async (category) => {
  const world = new Portfolio({ it: { category, check: "tool:no-such-tool" } });
  await world.unblock();
  await openCatalog(world.settings).answer("it", "Sort it out yourselves", { return: true });
  expect(await world.unblock()).toMatchObject({ cycles: [], skipped: [{ cause: "nothing_to_try" }] });
});

test.each([
  [
    "File/input needed",
    { outcome: "unresolvable", reason: "Not in the archive" },
    "unresolvable",
    "Not in the archive",
  ],
  ["Payment/billing needed", { outcome: "unresolvable", notes: "A free plan exists" }, "unresolvable", "A free plan"],
  ["Payment/billing needed", { outcome: "unresolvable" }, "deferred", "The agent says"],
])("%s that was given back goes to an agent, and back only with news: %j", async (category, answer, outcome, said) => {
  const world = new Portfolio({ it: { category, returned_to_agents: true, owner_answer: "Look once more" } });
  const { cycles } = await world.unblock({ agent: world.agent(answer) });
  expect(world.read("brief")).toContain("Look once more");
  expect(cycles).toMatchObject([{ outcome, reason: expect.stringContaining(said) }]);
});
