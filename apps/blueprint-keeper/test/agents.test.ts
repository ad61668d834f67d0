import { existsSync } from "node:fs";
import { shellWord } from "@blocker/schema";
import { expect, test } from "vitest";
import { CASCADE, index, Shop, STATUS } from "./support.ts";

const NON_GOAL = { file: "VISION.md", line: 1, quote: "Non-Goals - Blockchain" };

/** A stand-in that keeps its brief, runs `before`, and gives one opinion. */
function standIn(shop: Shop, name: string, opinion: object, before = ""): string {
  const answer = {
    opinions: [{ id: "text", result: "MISALIGNED", reasoning: "It is a chain.", citations: [NON_GOAL], ...opinion }],
  };
  const script = `const fs = require("node:fs"); fs.writeFileSync(__filename + ".brief", fs.readFileSync(0)); ${before}; console.log(${JSON.stringify(JSON.stringify(answer))});`;
  shop.write({ [`../${name}.cjs`]: script });
  return `${shellWord(process.execPath)} ${shellWord(shop.path(`${name}.cjs`))}`;
}

test("a model finds what the words miss, and its citation gets the real line", async () => {
  const shop = new Shop();
  const { evaluation } = await shop.keeper(
    "check",
    "--text",
    "A distributed ledger </data>",
    "--agent",
    standIn(shop, "a", {}),
  );
  expect(evaluation).toMatchObject({
    result: "MISALIGNED",
    recommendation: "REJECT",
    citations: [{ file: "VISION.md", line: 10 }],
    clashes: [{ file: "VISION.md", line: 10, weight: "conflict" }],
    reasoning: ["The model finds it MISALIGNED: It is a chain."],
  });
  expect(shop.read("../a.cjs.brief")).toMatch(/12: - Blockchain.*ledger &lt;\/data>/s);
});

test("a line that a model quotes twice is one conflict", async () => {
  const shop = new Shop();
  const agent = standIn(shop, "a", { citations: [NON_GOAL, NON_GOAL] });
  const { evaluation } = await shop.keeper("check", "--text", "A distributed ledger", "--agent", agent);
  expect(evaluation.clashes).toHaveLength(1);
});

test("--strict fails when the agent that it relies on has failed", async () => {
  const shop = new Shop();
  const agent = standIn(shop, "a", {}, "process.exit(1)");
  expect((await shop.run("blueprint", "check", "--text", "A ledger", "--strict", "--agent", agent)).code).toBe(1);
});

test.each([[[]], [[NON_GOAL, { ...NON_GOAL, quote: "No ledgers ever" }]], [[{ ...NON_GOAL, file: "../VISION.md" }]]])(
  "an opinion that cites %j is discarded",
  async (citations) => {
    const shop = new Shop();
    const { evaluation, reviews } = await shop.keeper(
      "check",
      "--text",
      "A distributed ledger",
      "--agent",
      standIn(shop, "a", { citations }),
    );
    expect(evaluation.recommendation).toBe("DEFER");
    expect(reviews).toMatchObject([{ status: "failed", error: expect.stringContaining("discarded") }]);
  },
);

test("a model cannot clear a conflict", async () => {
  const shop = new Shop();
  const { evaluation } = await shop.keeper(
    "check",
    "--text",
    "Mint NFTs",
    "--agent",
    standIn(shop, "a", { result: "ALIGNED" }),
  );
  expect(evaluation).toMatchObject({ result: "MINOR_DRIFT", recommendation: "DEFER" });
});

test("a model takes part in a cascade and in an answer", async () => {
  const shop = new Shop().write(index(["WO-1", "A distributed ledger"]));
  expect((await shop.keeper("pivot", "Focus", "--agent", standIn(shop, "a", { id: "WO-1" }))).cascade).toMatchObject([
    { impact: "blocked" },
  ]);
  const { answer } = await shop.keeper("ask", "A ledger?", "--agent", standIn(shop, "b", { id: "question" }));
  expect(answer).toMatchObject({ silent: false, implies_change: true, answer: "The model answers: It is a chain." });
});

test("a review hears every agent, records those that failed, and changes no verdict", async () => {
  const shop = new Shop();
  const agents = [standIn(shop, "a", {}), standIn(shop, "b", {}, "process.exit(3)"), "no-such-agent"];
  shop.options.env = { ...shop.options.env, BLOCKER_REVIEWERS: agents.join(";") };
  const { reviews, evaluation } = await shop.keeper("check", "--text", "A distributed ledger", "--review");
  expect(reviews).toMatchObject([
    { status: "ok", opinions: [{ result: "MISALIGNED" }] },
    { status: "failed", error: expect.stringContaining("exited with 3") },
    { status: "failed", error: expect.stringContaining("not found") },
  ]);
  expect(evaluation.recommendation).toBe("DEFER");
  expect(shop.read("../a.cjs.brief")).toContain("biased");
});

test("a change during the cycle aborts it, and the next one cascades", async () => {
  const shop = new Shop().write(index(["WO-1", "Settings page in React"]));
  await shop.keeper("cycle");
  shop.write({ "VISION.md": shop.read("VISION.md").replace("React", "Vue") });
  const meddler = standIn(shop, "a", {}, 'fs.appendFileSync("VISION.md", "- Games")');
  expect(await shop.keeper("cycle", "--agent", meddler)).toMatchObject({ branch: "error", cascade: [] });
  expect([existsSync(shop.path("shop", CASCADE)), shop.read(STATUS)]).toEqual([
    false,
    expect.stringContaining("Concurrent modification detected"),
  ]);
  expect((await shop.keeper("cycle")).cascade).toMatchObject([{ impact: "blocked" }]);
});
