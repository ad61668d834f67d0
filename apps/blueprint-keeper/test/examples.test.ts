import { createHash } from "node:crypto";
import { readTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { BLUEPRINT, CASCADE, INDEX, index, Shop, STATUS } from "./support.ts";

test("rate limiting serves the goal of reliability, and goes with authentication", async () => {
  const shop = new Shop().write({
    ".dev/ai/workorders/WO-APP-012.md": "# WO-APP-012: Rate limiting on public endpoints\n\nAs Express middleware.\n",
  });
  const { branch, evaluation, status } = await shop.keeper("check", "WO-APP-012");
  expect([branch, status.alignment_score]).toEqual(["alignment", "aligned"]);
  expect(evaluation).toMatchObject({ result: "ALIGNED", confidence: "MEDIUM", recommendation: "PROCEED" });
  expect(evaluation.citations).toContainEqual({ id: "Goal 2", file: "VISION.md", line: 8, quote: "API reliability" });
  expect(status.vision_hash).toBe(createHash("sha256").update(shop.read("VISION.md")).digest("hex"));
  expect((await shop.run("blueprint", "check", "WO-APP-012")).stdout).toMatch(
    /^## Alignment Evaluation: WO-APP-012\n\n\*\*Result\*\*: ALIGNED\n.*### Goal Mapping\n- Contributes to: Goal 2 .*Hard constraints: PASS\n- Soft constraints: PASS\n- Architecture: COMPATIBLE.*### Reasoning.*### Recommendation\nPROCEED\n/s,
  );
});

test("a pivot from React to Svelte cascades over the open orders, and edits none", async () => {
  const done = [1, 2, 4, 5, 6].map((n): [string, string, string] => [`WO-00${n}`, "React groundwork", "completed"]);
  const shop = new Shop().write(
    index(
      ...done,
      ["WO-003", "React component library"],
      ["WO-007", "API integration", "in_dev"],
      ["WO-008", "Invoices"],
      ["WO-009", "Settings page in React"],
      ["WO-010", "Backups"],
      ["WO-011", "Search"],
      ["WO-012", "Help pages"],
    ),
  );
  const orders = shop.read(INDEX);
  await shop.keeper("cycle");
  shop.write({
    "VISION.md": shop.read("VISION.md").replace("React", "Svelte"),
    "blueprint/changelog.md": `## ENTRY-005: New frontend\n\nType: pivot\nSeverity: major\n\n${BLUEPRINT["blueprint/changelog.md"]}`,
  });
  const { branch, cascade, status } = await shop.keeper("cycle");
  expect([branch, cascade.length]).toEqual(["cascade", 7]);
  expect(status).toMatchObject({ cascade_in_progress: true, cascade_affected_wos: ["WO-003", "WO-009"] });
  expect(shop.read(CASCADE)).toMatch(
    /\*\*Triggered by\*\*: ENTRY-005 in changelog.md\n\*\*Change type\*\*: pivot\n\*\*Severity\*\*: major\n.*\| WO-003 \| ready \| obsolete \| Mark archived.*\| WO-007 \| in_dev \| unaffected \| None \|.*\| WO-009 \| ready \| blocked \| Mark blocked \(vision-pivot\)/s,
  );
  expect(shop.read(INDEX)).toBe(orders);
});

test("a routine cycle changes one line of one file", async () => {
  const shop = new Shop().write({
    ".dev/ai/status/pm-status.md":
      "---\nupdated_at: 2027-01-05T08:55:00Z\nescalation: NORMAL\nstate: executing\ncurrent_wo: WO-009\nwo_summary: { total: 12, completed: 7, blocked: 0 }\nerrors: []\n---\n",
    ".dev/ai/status/router-log.md":
      "---\ntotal_requests_processed: 3\ntotal_requests_rejected: 1\n---\n### Batch 1 - today\n\n**Rejected**\n\n| Request | Why |\n|-|-|\n| A token | Non-goal |\n",
  });
  await shop.keeper("cycle");
  shop.write({ [STATUS]: `${shop.read(STATUS)}\nA remark by hand.\n` });
  const before = readTree(shop.path("shop"));
  expect(await shop.at("2027-01-05T09:10:00Z").keeper("cycle")).toMatchObject({
    branch: "no-op",
    status: { escalation: "NORMAL", active_concerns: [] },
  });
  expect(readTree(shop.path("shop"))).toEqual({
    ...before,
    [STATUS]: before[STATUS]?.replace('"2027-01-05T09:00', '"2027-01-05T09:10'),
  });
});

test("GraphQL beside REST would change the vision", async () => {
  const { branch, answer } = await new Shop().keeper(
    "ask",
    "Should we add GraphQL alongside REST? What does the vision say?",
  );
  expect(branch).toBe("question");
  expect(answer.citations.map(({ id }: { id: string }) => id)).toEqual(
    expect.arrayContaining(["Goal 1", "ADR-001", "SC-002"]),
  );
  expect(answer.implications).toMatch(/type: expansion, severity: major.*a new ADR superseding ADR-001/);
  expect(answer.markdown).toMatch(
    /^## Strategic Answer\n.*### Answer\n.*"REST for simplicity".*### Implications.*### Recommended Action/s,
  );
});
