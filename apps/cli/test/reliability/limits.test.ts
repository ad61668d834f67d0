import { closeSync, openSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { MAX_BLOCKERS, MAX_MARKDOWN_BYTES, MAX_TRACKER_BYTES, MEGABYTE } from "@blocker/schema";
import { blockerFile, World } from "@blocker/testing";
import { expect, test } from "vitest";

const CPU_CAP = join(import.meta.dirname, "cpu-cap.cjs");
const FOLDER = "shop/.dev/ai/blockers";

/** Its commands have too small a heap to read what they should refuse, and a cap on their processor time. */
function cramped(tree, megabytes = 64) {
  const world = new World({ ...blockerFile("blog", "fine"), ...tree });
  world.options.env = { NODE_OPTIONS: `--max-old-space-size=${megabytes} --require ${JSON.stringify(CPU_CAP)}` };
  return world;
}

async function problemsOf(world) {
  const { problems, totals } = await world.json("scan", "shop", "blog");
  expect(totals.total).toBe(1);
  return problems.map(({ message }) => message).join("\n");
}

test.each([
  [`${FOLDER}/big.md`, MAX_MARKDOWN_BYTES],
  ["shop/BLOCKERS.md", MAX_MARKDOWN_BYTES],
  ["shop/.dev/ai/workorders/INDEX.yaml", MAX_MARKDOWN_BYTES],
  ["shop/backlog/tasks/task-1 - big.md", MAX_MARKDOWN_BYTES],
  ["shop/.beads/issues.jsonl", MAX_TRACKER_BYTES],
])("%s is refused one byte past its limit, and unread at a gigabyte", async (file, limit) => {
  const world = cramped({ [file]: "" });
  for (const size of [limit + 1, 1024 * MEGABYTE]) {
    truncateSync(world.path(file), size);
    expect(await problemsOf(world)).toContain(`limit of ${limit / MEGABYTE} MB`);
  }
});

test("a folder of more than 100,000 blockers is refused unread", async () => {
  const world = cramped({ [`${FOLDER}/0.md`]: "" });
  for (let count = 1; count <= MAX_BLOCKERS; count++) closeSync(openSync(world.path(FOLDER, `${count}.md`), "w"));
  expect(await problemsOf(world)).toContain(`limit is ${MAX_BLOCKERS}`);
});

test("an export of more than 100,000 blocked items is refused, and stops no other project", async () => {
  const lines = Array.from({ length: MAX_BLOCKERS + 1 }, (_, id) => `{"id":"b-${id}","status":"blocked"}\n`);
  const world = cramped({ "shop/.beads/issues.jsonl": lines.join("") }, 256);
  expect(await problemsOf(world)).toContain(`limit of ${MAX_BLOCKERS}`);
});

test.each([
  ["[", 64, "nested more than 64 deep"],
  ["]", 64, "invalid YAML"],
  [",", 256, "invalid YAML"],
])("a megabyte of %j in front matter is refused within %i MB", async (symbol, megabytes, cause) => {
  const world = cramped({ [`${FOLDER}/a.md`]: `---\na: [${symbol.repeat(MEGABYTE)}\n---\n` }, megabytes);
  expect(await problemsOf(world)).toContain(cause);
});
