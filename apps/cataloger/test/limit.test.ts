import { join } from "node:path";
import { tempFolder, writeTree } from "@blocker/testing";
import { expect, test, vi } from "vitest";
import { runCataloger } from "../src/index.ts";

vi.mock(import("@blocker/schema"), async (original) => ({ ...(await original()), MAX_BLOCKERS: 5 }));

const beads = (status, ...ids) => ids.map((id) => `${JSON.stringify({ id: `bd-${id}`, status })}\n`).join("");
const NOTE = "# Blockers\n\n- Waiting for the Stripe API key\n- Cannot deploy until the DNS record exists\n";

function portfolio() {
  const root = tempFolder({ "blog/.beads/issues.jsonl": beads("blocked", 1), "shop/BLOCKERS.md": "" });
  const options = { home: tempFolder(), env: {}, paths: [join(root, "blog"), join(root, "shop")] };
  return async (files = {}, times = 1) => {
    writeTree(root, files);
    for (let run = 1; run < times; run++) await runCataloger(options);
    const { totals, problems, partial } = await runCataloger(options);
    return { ...totals, partial, problems: problems.map(({ path, message }) => `${path.slice(-4)}: ${message}`) };
  };
}

test.each([
  ["a tracker", { "shop/.beads/issues.jsonl": beads("blocked", 1, 2, 3, 4, 5) }],
  ["a tracker and a note", { "shop/.beads/issues.jsonl": beads("blocked", 1, 2, 3), "shop/BLOCKERS.md": NOTE }],
])("a project that passes the limit with %s is refused alone, until there is room", async (_, files) => {
  const scan = portfolio();
  const refusal = expect.stringMatching(/^shop: Not read: .* 4 blockers .* limit of 5/);
  expect(await scan(files)).toMatchObject({ total: 1, partial: true, problems: [refusal] });
  expect(await scan()).toMatchObject({ total: 1, problems: [refusal] });
  expect(await scan({ "shop/.beads/issues.jsonl": beads("blocked", 1) })).toMatchObject({ problems: [] });
});

test("a refused project's blockers do not go stale, and the other projects' still move", async () => {
  const scan = portfolio();
  await scan({ "shop/BLOCKERS.md": NOTE });
  const files = {
    "shop/.beads/issues.jsonl": beads("blocked", 1, 2, 3),
    "blog/.beads/issues.jsonl": beads("closed", 1),
  };
  expect(await scan(files, 5)).toMatchObject({ idle: 2, resolved: 1, total: 3 });
});

test("a full catalog is scanned as usual, and its closed blockers count against a new one", async () => {
  const scan = portfolio();
  expect(await scan({ "shop/.beads/issues.jsonl": beads("blocked", 1, 2, 3, 4) }, 2)).toMatchObject({ problems: [] });
  expect(await scan({ "shop/.beads/issues.jsonl": beads("closed", 1, 2, 3, 4) })).toMatchObject({ resolved: 4 });
  expect(await scan({ "shop/.beads/issues.jsonl": beads("blocked", 5) })).toMatchObject({
    total: 5,
    partial: true,
    problems: [expect.stringContaining("1 new blocker would pass the catalog's limit of 5")],
  });
});
