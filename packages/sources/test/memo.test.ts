import { join } from "node:path";
import { readTree, tempFolder, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { readSources } from "../src/index.ts";
import { filesOf, jsonl, NOTE, recordingMemo } from "./helpers.ts";

const SECRET = `ghp_${"a1".repeat(18)}`;
const PROJECT = {
  "docs/BLOCKERS.md": `${NOTE}- The token ${SECRET} has expired\n`,
  "broken.md": "\0",
  ".beads/config.yaml": `token: [${SECRET}`,
  ".beads/issues.jsonl": `${jsonl({ id: "bd-1", title: SECRET, status: "blocked", notes: `Needs ${SECRET}` }, { id: "bd-2" })}${SECRET}`,
  "backlog/config.yml": "task_prefix: job",
  "backlog/tasks/job-1.md": `---\nid: 1\ntitle: ${SECRET}\nstatus: Blocked\ndependencies: [2]\n---\nWaiting on ${SECRET}`,
  ".dev/ai/workorders/INDEX.yaml": `- {id: WO-1, status: blocked, blocked_reason: ${SECRET}}`,
};

test("a second reading is the same, parses nothing and writes nothing", async () => {
  const root = tempFolder(PROJECT);
  const { memo, computed } = recordingMemo();
  const plain = await readSources(root);
  expect(new Set(plain.findings.map(({ kind }) => kind)).size).toBe(4);
  expect(await readSources(root, { memo })).toEqual(plain);
  computed.length = 0;
  expect(await readSources(root, { memo })).toEqual(plain);
  expect([computed, readTree(root)]).toEqual([[], PROJECT]);
});

test("neither the memo nor the reading holds a secret", async () => {
  const { memo, stored } = recordingMemo();
  const reading = await readSources(tempFolder(PROJECT), { memo });
  expect(JSON.stringify([reading, ...stored.values()])).not.toContain("ghp_");
});

test("a changed config applies to tasks that did not change", async () => {
  const root = tempFolder({
    "backlog/config.yml": "",
    "backlog/tasks/task-1.md": "---\nid: task-1\nstatus: Live\nlabels: [blocked]\n---\n",
  });
  const { memo } = recordingMemo();
  expect((await readSources(root, { memo })).findings).toHaveLength(1);
  writeTree(root, { "backlog/config.yml": "statuses: [New, Live]" });
  expect((await readSources(root, { memo })).findings).toEqual([]);
});

test("one memo serves a file under two roots", async () => {
  const root = tempFolder({ "docs/BLOCKERS.md": NOTE });
  const { memo } = recordingMemo();
  await readSources(root, { memo });
  expect(filesOf(await readSources(join(root, "docs"), { memo }))).toEqual(["BLOCKERS.md"]);
});
