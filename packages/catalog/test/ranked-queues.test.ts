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
  possible_recurrence_of: fc.option(fc.nat(SIZE + 5).map((other) => idOf(`b${other}`))),
  recurrence_confidence: fc.constantFrom(0.5, 0.7, 0.9),
});
const start = fc.array(fc.tuple(state, fc.array(fc.nat(40), { maxLength: 1 })), { minLength: SIZE, maxLength: SIZE });
const edits = fc.array(fc.tuple(fc.oneof(number, fc.nat(40)), state), { maxLength: 10, size: "max" });
const steps = fc.array(fc.tuple(edits, fc.integer({ min: 1, max: 5 })), { minLength: 25, maxLength: 25 });

test("lists that are mended after each change equal lists that are made anew", async () => {
  await fc.assert(
    fc.asyncProperty(start, steps, async (blockers, changes) => {
      const fileOf = (place, fields) =>
        blockerFile("shop", `b${place}`, {
          ...fields,
          depends_on_blockers: blockers[place][1].map((other) => idOf(`b${other}`)),
        });
      const root = tempFolder(Object.assign({}, ...blockers.map(([fields], place) => fileOf(place, fields))));
      const catalog = openCatalog({ home: "home", cwd: root, env: {} });
      await catalog.addProjects(["shop"]);
      const { store } = catalog.context;
      for (const [list, day] of changes) {
        for (const [place, fields] of list) writeTree(root, fileOf(place, fields));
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
