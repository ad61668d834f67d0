import { expect, test } from "vitest";
import { countsOf, judge, LABELLED_SET, PARTS } from "../src/alignment/score.ts";

test.each(PARTS)("the %s work orders are judged well enough", (part) => {
  const judged = judge(LABELLED_SET, part);
  const { violation, good, unrelated } = countsOf(judged);
  expect(violation.ALIGNED + unrelated.ALIGNED).toBe(0);
  expect(violation.MISALIGNED / violation.total).toBeGreaterThanOrEqual(0.8);
  expect((good.MISALIGNED + unrelated.MISALIGNED) / (good.total + unrelated.total)).toBeLessThanOrEqual(0.05);
  expect(judged.filter(({ citations }) => citations.length === 0)).toEqual([]);
});
