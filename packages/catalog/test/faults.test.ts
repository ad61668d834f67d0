import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { blockerFile, tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { openCatalog } from "../src/index.ts";

async function catalogOf(tree, watch = false) {
  const root = tempFolder(tree);
  const open = () => openCatalog({ home: "home", cwd: root, env: {}, watch });
  await open().addProjects(["shop", "blog"]);
  return { root, catalog: open() };
}

test.each([false, true])(
  "the views after a change still name a folder that cannot be read (watch: %s)",
  async (watch) => {
    const { root, catalog } = await catalogOf({ ...blockerFile("shop", "a"), ...blockerFile("blog", "b") }, watch);
    const folder = join(root, "blog/.dev/ai/blockers");
    renameSync(folder, join(root, "elsewhere"));
    symlinkSync(join(root, "elsewhere"), folder);

    await catalog.claim("a");
    const status = JSON.parse(readFileSync(catalog.context.store.paths.statusJson, "utf8"));
    expect(status).toMatchObject({ open: 1, partial: true, problems: { items: [{ path: folder }] } });
    catalog.close();
  },
);

test("a lease that outlasts the calendar hides no blocker", async () => {
  const held = { status: "claimed", claimed_at: "2027-01-01T00:00:00Z", lease_seconds: 999_999_999_999_999 };
  const { catalog } = await catalogOf({ ...blockerFile("shop", "a", held), ...blockerFile("blog", "b") });
  const { blockers } = await catalog.list();
  expect(blockers.map((blocker) => blocker.lease_expires_at)).toEqual(["9999-12-31T00:00:00Z", null]);
});
