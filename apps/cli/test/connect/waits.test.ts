import { World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { hook, waitsIn } from "./helpers.ts";

const at = (time: string) => `2027-01-10T${time}Z`;
const CALL = { type: "assistant", message: { content: [{ type: "tool_use", id: "t1", name: "Bash", input: {} }] } };

async function shop() {
  const world = new World({ "shop/README.md": "" }).at(at("12:00:00"));
  await world.json("scan", "shop");
  const transcript = (time: string, line: object) => {
    const text = JSON.stringify({ sessionId: "s1", cwd: world.path("shop"), timestamp: at(time), ...line });
    writeTree(world.root, { ".claude/projects/shop/s1.jsonl": `${text}\n` });
  };
  const findingsAt = async (time: string) => (await world.at(at(time)).json("patrol")).findings;
  return { world, transcript, findingsAt };
}

test("an unanswered permission prompt is one finding, until the agent goes on", async () => {
  const { world, transcript, findingsAt } = await shop();
  transcript("12:00:00.400", CALL);
  await hook(world, "PermissionRequest", { tool_name: "Bash" });
  expect(await findingsAt("12:02:00")).toEqual([]);
  const finding = {
    class: "handoff-break",
    subject: "s1",
    evidence: expect.stringContaining("Permission to use Bash"),
  };
  // By now the transcript alone would make it dark.
  expect(await findingsAt("14:00:00")).toMatchObject([finding]);
  expect((await world.json("inbox")).stalls).toMatchObject([finding]);
  transcript("14:00:00", CALL);
  await hook(world, "PostToolUse");
  expect(await findingsAt("14:01:00")).toEqual([]);
});

test("an interrupt fires no hook, and ends the wait through the transcript", async () => {
  const { world, transcript, findingsAt } = await shop();
  await hook(world, "PermissionRequest", { tool_name: "Bash" });
  transcript("12:01:00", { type: "user", message: { content: "[Request interrupted by user for tool use]" } });
  expect(await findingsAt("14:00:00")).toEqual([]);
});

test("a usage limit is the same one finding with and without its transcript", async () => {
  const { world, transcript, findingsAt } = await shop();
  const content = "You've hit your weekly limit";
  await hook(world, "StopFailure", { error: "rate_limit", last_assistant_message: content });
  const [{ key, title }] = await findingsAt("12:01:00");
  expect(title).toContain("usage limit");
  transcript("12:00:00.400", { type: "assistant", isApiErrorMessage: true, error: "rate_limit", message: { content } });
  expect(await findingsAt("12:02:00")).toMatchObject([{ key, class: "cannot-run", cards: ["s1"] }]);
  transcript("12:02:00", { type: "user", message: { content: "Go on" } });
  await hook(world, "UserPromptSubmit");
  expect(await findingsAt("12:03:00")).toEqual([]);
});

test("with no transcript at all, a question is found and then clears", async () => {
  const { world, findingsAt } = await shop();
  await hook(world, "PreToolUse", { tool_name: "AskUserQuestion", tool_input: { questions: [{ question: "Red?" }] } });
  expect(await findingsAt("12:20:00")).toMatchObject([{ evidence: expect.stringContaining("Red?") }]);
  await hook(world, "PostToolUse");
  expect(await findingsAt("12:21:00")).toEqual([]);
  expect((await world.json("inbox")).stalls).toEqual([]);
});

test("the record of a session that was killed is dropped when another starts, days later", async () => {
  const { world } = await shop();
  await hook(world, "PermissionRequest");
  await hook(world.at("2027-01-12T12:00:00Z"), "SessionStart", { session_id: "s2" });
  expect(waitsIn(world)).toHaveLength(1);
  await hook(world.at("2027-01-18T12:00:00Z"), "SessionStart", { session_id: "s3" });
  expect(waitsIn(world)).toEqual([]);
});
