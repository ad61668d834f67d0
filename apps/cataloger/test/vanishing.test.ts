import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { openCatalog } from "@blocker/catalog";
import { tempFolder, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { runCataloger } from "../src/index.ts";

const note = (count) =>
  `# Blockers\n\n${Array.from({ length: count }, (_, index) => `- Waiting for licence n${index}x\n`).join("")}`;

test.each(["Reading shop", "Reading blog", "Writing blockers"])(
  "a project that vanishes at %j is named, is not made again, and loses nothing",
  async (moment) => {
    const root = tempFolder({ "shop/BLOCKERS.md": note(1), "blog/BLOCKERS.md": note(1) });
    const [shop, blog, away] = ["shop", "blog", "away"].map((name) => join(root, name));
    const options = { home: tempFolder(), env: {} };
    await runCataloger({ ...options, paths: [shop, blog] });
    const [{ id }] = (await openCatalog(options).list({ project: "shop" })).blockers;
    await openCatalog(options).note(id, "Asked legal");
    // More than are written at once, so that it can vanish between two batches.
    writeTree(root, { "shop/BLOCKERS.md": note(70), "blog/BLOCKERS.md": note(2) });

    const onProgress = (step) => step === moment && existsSync(shop) && renameSync(shop, away);
    const { problems, totals } = await runCataloger({ ...options, onProgress });
    expect(problems.map(({ path }) => path)).toContain(shop);
    expect([existsSync(shop), totals.total]).toEqual([false, 2]);

    renameSync(away, shop);
    expect(await runCataloger(options)).toMatchObject({ problems: [], totals: { total: 72, stale: 0 } });
    expect((await openCatalog(options).show(id)).blocker.attempts).toMatchObject([{ notes: "Asked legal" }]);
  },
);
