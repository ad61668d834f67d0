import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BlockerError } from "@blocker/schema";
import { blockerFile, idOf, readTree, tempFolder } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openCatalog, refreshViews } from "../src/index.ts";

const slugs = ["a", "b", "c", "d", "e", "f"];
const slug = fc.constantFrom(...slugs);
const projectOf = (name) => (name < "d" ? "shop" : "blog");
const fields = fc.record({
  title: fc.constantFrom("Mail key expired", "Mail key missing", "Disk full", "等待 — DNS"),
  status: fc.constantFrom("idle", "idle", "unresolvable", "resolved"),
  category: fc.constantFrom("Approval needed", "Runtime/tool capability needed"),
  depends_on_blockers: fc.array(slug.map(idOf), { maxLength: 2 }),
  possible_recurrence_of: fc.option(slug.map(idOf)),
  recurrence_confidence: fc.constantFrom(0.5, 0.9),
});

const MOVES = {
  claim: (catalog, [one]) => catalog.claim(one),
  resolve: (catalog, [one]) => catalog.resolve(one, { proof: "Done.", force: true }),
  escalate: (catalog, [one]) => catalog.escalate(one, { reason: "requires_user_input", detail: "Which?", force: true }),
  reopen: (catalog, [one]) => catalog.reopen(one),
  link: (catalog, [one, other]) => catalog.link(one, other),
  merge: (catalog, [one, other]) => catalog.merge(one, other, { force: true }),
  report: (catalog, [one], { title }) => catalog.report({ title, project: projectOf(one) }),
  edit(_, [one], values, root) {
    for (const [path, text] of Object.entries(blockerFile(projectOf(one), one, values)))
      writeFileSync(join(root, path), text);
  },
  remove: (_, [one], __, root) => rmSync(join(root, Object.keys(blockerFile(projectOf(one), one))[0]), { force: true }),
};
const step = fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.tuple(slug, slug), fields);

async function viewsOf(catalog, root) {
  await refreshViews(catalog.context);
  const views = Object.entries(readTree(root)).filter(([path]) => /MASTER-INDEX|SUPERVISOR-STATUS|data\.js/.test(path));
  expect(views).toHaveLength(4);
  return { views, similar: await catalog.similar({ text: "mail key" }) };
}

test("a catalog that stays open gives the views and matches of one that starts with no cache", async () => {
  await fc.assert(
    fc.asyncProperty(fc.tuple(...slugs.map(() => fields)), fc.array(step, { maxLength: 8 }), async (start, steps) => {
      const root = tempFolder(
        Object.assign({}, ...slugs.map((name, place) => blockerFile(projectOf(name), name, start[place]))),
      );
      const options = { home: join(root, "home"), cwd: root, env: {}, now: "2027-01-05T00:00:00Z" };
      const catalog = openCatalog(options);
      await catalog.addProjects(["shop", "blog"]);
      for (const [name, ends, values] of steps) {
        try {
          await MOVES[name](catalog, ends, values, root);
        } catch (error) {
          if (!(error instanceof BlockerError)) throw error;
        }
        const kept = await viewsOf(catalog, root);
        rmSync(catalog.context.store.paths.cache, { recursive: true, force: true });
        expect(kept).toEqual(await viewsOf(openCatalog({ ...options, watch: false }), root));
      }
      catalog.close();
    }),
    { numRuns: 30 },
  );
});

test("a caller who changes the status that it was given changes no later view", async () => {
  const root = tempFolder(blockerFile("shop", "a", { title: "Disk full" }));
  const catalog = openCatalog({ home: join(root, "home"), cwd: root, env: {} });
  await catalog.addProjects(["shop"]);
  (await catalog.status()).agents_can_take.items[0].unblocks.items.push("Scribble");
  await refreshViews(catalog.context);
  expect(readFileSync(catalog.context.store.paths.statusJson, "utf8")).not.toContain("Scribble");
  catalog.close();
});
