import { join } from "node:path";
import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { scoreWithAgent } from "../src/score-agent.ts";

const NOTE = {
  name: "mill",
  file: "docs/STATE.md",
  text: "# Mill\n## Blockers/Concerns\n- Blocked on the drill\n- The council sits on our papers\n",
  open: [{ match: "council sits", category: "Approval needed" as const }],
};
const scripted = (script) => `"${process.execPath}" "${join(tempFolder({ "reader.cjs": script }), "reader.cjs")}"`;

test("a note is scored by what the rules and the agent make of it together", async () => {
  const quote = "The council sits on our papers";
  const answer = {
    finds: [{ quote, title: quote, action: null, category: "Approval needed" }],
    rejects: [{ number: 1, reason: "a drill" }],
  };
  const score = await scoreWithAgent(NOTE, scripted(`console.log(${JSON.stringify(JSON.stringify(answer))})`));
  expect(score).toEqual({ found: 1, missed: 0, falseFinds: 0, rightCategory: 1, mistakes: [] });
});

test("an agent that fails gets no score", async () => {
  await expect(scoreWithAgent(NOTE, scripted("process.exit(7)"))).rejects.toThrow("exited with 7");
});
