import { rmSync } from "node:fs";
import { join } from "node:path";
import { RANKED_IN_VIEWS, renderMasterIndex } from "@blocker/render";
import { blockerFile, idOf, tempFolder, writeTree } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openCatalog, portfolioOf, View } from "../src/index.ts";

const SIZE = 600;
const number = fc.nat(SIZE - 1);
const state = fc.record({
  status: fc.constantFrom("idle", "idle", "idle", "idle", "claimed", "unresolvable", "resolved"),
  priority: fc.integer({ min: 1, max: 5 }),
  category: fc.constantFrom("Approval needed", "Runtime/tool capability needed"),
  claimed_at: fc.constantFrom("2027-01-01T00:00:00Z", "2027-01-03T00:00:00Z"),
  possible_recurrence_of: fc.option(fc.oneof(number, fc.nat(40)).map((other) => idOf(`b${other}`))),
  depends_on_blockers: fc.array(
    fc.nat(40).map((other) => idOf(`b${other}`)),
    { maxLength: 1 },
  ),
  recurrence_confidence: fc.constantFrom(0.5, 0.7, 0.9),
});
const start = fc.array(state, { minLength: SIZE, maxLength: SIZE });
const edits = fc.array(fc.tuple(fc.oneof(number, fc.nat(40)), fc.option(state)), { maxLength: 10, size: "max" });
const steps = fc.array(fc.tuple(edits, fc.integer({ min: 1, max: 5 })), { minLength: 25, maxLength: 25 });
const fileOf = (place, fields) => blockerFile("shop", `b${place}`, fields);

test("lists that are mended after each change equal lists that are made anew", async () => {
  await fc.assert(
    fc.asyncProperty(start, steps, async (blockers, changes) => {
      const root = tempFolder(Object.assign({}, ...blockers.map((fields, place) => fileOf(place, fields))));
      const catalog = openCatalog({ home: "home", cwd: root, env: {} });
      await catalog.addProjects(["shop"]);
      const { store } = catalog.context;
      for (const [list, day] of changes) {
        for (const [place, fields] of list) {
          if (fields) writeTree(root, fileOf(place, fields));
          else rmSync(join(root, ...Object.keys(fileOf(place))), { force: true });
        }
        const [snapshot, now] = [await store.read(), new Date(`2027-01-0${day}T12:00:00Z`)];
        const mended = portfolioOf(store.paths, new View(snapshot, now), null);
        const fresh = portfolioOf(store.paths, new View({ ...snapshot, origin: { stays: false } }, now), null);
        for (const queue of ["needsYou", "agentsCanTake"]) {
          const [ours, theirs] = [mended, fresh].map((portfolio) => portfolio[queue].map(({ id }) => id));
          expect(ours.slice(0, RANKED_IN_VIEWS)).toEqual(theirs.slice(0, RANKED_IN_VIEWS));
          expect(ours.toSorted()).toEqual(theirs.toSorted());
        }
        expect(renderMasterIndex(mended)).toBe(renderMasterIndex(fresh));
        // Some fall from the front to the back, so that the reserve runs out.
        for (const { id, category } of mended.needsYou.slice(RANKED_IN_VIEWS - 10, RANKED_IN_VIEWS))
          writeTree(root, fileOf(Number(/\d+$/.exec(id)), { category, priority: 5, created_at: now.toISOString() }));
      }
      catalog.close();
    }),
    { numRuns: 3, endOnFailure: true },
  );
});
