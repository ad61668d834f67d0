import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inCandidateOrder } from "../src/index.ts";

const RANKED = [
  { id: "holds-up-most", leverage: 2, priority: 5 },
  { id: "urgent", priority: 1 },
  { id: "z-older", created_at: "2026-01-01T00:00:00Z" },
  { id: "a" },
  { id: "b" },
  { id: "undated", created_at: null },
  { id: "waits", leverage: 9, priority: 1, waiting_on: ["a"] },
].map((fields) => ({ leverage: 0, waiting_on: [], ...sampleBlocker(fields) }));

test("the order is upstream, leverage, priority, age and ID, whatever the input's", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(RANKED, { minLength: RANKED.length }), (blockers) => {
      expect(inCandidateOrder(blockers, (blocker) => blocker)).toEqual(RANKED);
      for (const count of [0, 1, 2, 3]) {
        const partly = inCandidateOrder(blockers, (blocker) => blocker, count);
        expect(partly.slice(0, count)).toEqual(RANKED.slice(0, count));
        expect(new Set(partly)).toEqual(new Set(RANKED));
      }
    }),
  );
});
