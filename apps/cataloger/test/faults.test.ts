import { readdirSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { blockerFile } from "@blocker/testing";
import { expect, test } from "vitest";
import { runCataloger } from "../src/index.ts";
import { project } from "./project.ts";

const NOTE = "# Blockers\n\n- Waiting for the Stripe API key\n";

test("a damaged .git is named, hides no entry and makes none stale", async () => {
  const shop = project({ "BLOCKERS.md": NOTE, ".git/HEAD/oops": "" });
  const { problems, totals } = await runCataloger({ ...shop.options, paths: [shop.root] });
  expect([totals.idle, problems.length]).toEqual([1, 1]);
  expect(await shop.scan({ "BLOCKERS.md": "" }, 5)).toMatchObject({ totals: { idle: 1 } });
});

test("a link that can never be written does not leave a report for every scan", async () => {
  const upstream = blockerFile(".", "upstream");
  const [file] = Object.keys(upstream);
  const id = /^id: "?([\w-]+)/m.exec(upstream[file])[1];
  const shop = project({ ...upstream, ...blockerFile(".", "waiter", { depends_on_blockers: [id] }) });
  renameSync(join(shop.root, file), join(shop.root, "upstream.txt"));
  symlinkSync(join(shop.root, "upstream.txt"), join(shop.root, file));
  await shop.scan();
  await shop.scan({}, 3);
  const { files, problems } = await runCataloger(shop.options);
  expect(problems).toMatchObject([{ message: expect.stringContaining("symbolic link") }]);
  expect(readdirSync(dirname(files.report)).filter((name) => name.endsWith(".md")).length).toBeLessThanOrEqual(2);
});
