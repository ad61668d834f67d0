import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { blockerFile, idOf, standIn, writeTree } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patrolIn } from "./org.ts";
import { bead, homeWith, iso, jsonl } from "./projects.ts";

const issue = fc.record({ status: fc.constantFrom("open", "in_progress", "blocked", "closed"), waitsOn: fc.nat(7) });
const error = fc.constantFrom("rate limit", "Not logged in", "odd");

test("an unchanged world sends no second notice, however late the next cycle and whichever sends fail", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(issue, { maxLength: 6 }),
      fc.array(error, { minLength: 1, maxLength: 3 }),
      fc.array(fc.tuple(fc.nat(5000), fc.boolean()), { maxLength: 3 }),
      async (issues, errors, cycles) => {
        const home = homeWith({});
        writeTree(home, {
          "shop/.beads/issues.jsonl": jsonl(
            issues.map(({ status, waitsOn }, n) => bead(`b${n}`, status, { deps: { [`b${waitsOn}`]: "blocks" } })),
          ),
          "state.json": JSON.stringify({
            cards: errors.map((_, n) => ({ id: `c${n}`, holder: `s${n}`, opened_at: iso(99) })),
            turns: errors.map((text, n) => ({
              id: n,
              session: `s${n}`,
              status: "failed",
              created_at: iso(50),
              error: text,
            })),
          }),
        });
        const sent = [];
        let after = 0;
        for (const [pause, fails] of [...cycles, [1, false], [1, false]]) {
          after += pause;
          const notify = async (notice) => (fails ? Promise.reject(new Error("offline")) : void sent.push(notice));
          await patrolIn(home, { after, notify, snapshot: ["state.json"] });
        }
        expect(sent).toHaveLength(1);
      },
    ),
    { numRuns: 20 },
  );
});

test("the home's channel gets one notice, even of what a cycle with no channel saw first", async () => {
  const home = homeWith({ "shop/.beads/issues.jsonl": jsonl([bead("a", "in_progress")]) });
  const count = async () => (await patrolIn(home)).notified.length;
  expect([await count(), await count()]).toEqual([1, 0]);
  const tell = standIn(home, "tell", 'fs.appendFileSync("../sent", input);');
  writeTree(home, { ".agents/agents/notices/settings.yaml": `command: [${tell}]` });
  expect([await count(), await count()]).toEqual([1, 0]);
  expect(readFileSync(`${home}/sent`, "utf8").match(/^Blocker stall patrol/gm)).toHaveLength(1);
});

test("a notice of many long findings stays short, and counts the rest", async () => {
  const issues = Array.from({ length: 12 }, (_, n) => bead(`b${n}`, "in_progress", { assignee: "kim ".repeat(100) }));
  const sent = [];
  await patrolIn(homeWith({ "shop/.beads/issues.jsonl": jsonl(issues) }), {
    notify: async ({ text }) => sent.push(text),
  });
  expect(sent[0].length).toBeLessThan(3200);
  expect(sent[0]).toContain(`And ${12 - sent[0].match(/^- /gm).length} more.`);
});

test("100 cycles tell of one stalled blocker once, whatever becomes of the files' times", async () => {
  const home = homeWith({
    ...blockerFile("shop", "paid", { category: "Payment/billing needed", check: "file:README.md" }),
    ...blockerFile("shop", "working", { status: "claimed", claimed_by: "kim", claimed_at: iso(180) }),
    ...blockerFile("shop", "for-a-person", { category: "Approval needed", created_at: iso(9000) }),
  });
  const folder = join(home, "shop/.dev/ai/blockers");
  const notified = [];
  for (let cycle = 0; cycle < 100; cycle++) {
    const time = cycle % 2 === 0 ? new Date(0) : new Date();
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), time, time);
    const result = await patrolIn(home, { after: cycle });
    expect(result.findings.map(({ subject }) => subject)).toEqual([idOf("paid")]);
    notified.push(...result.notified);
  }
  expect(notified).toHaveLength(1);
});
