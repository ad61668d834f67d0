import type { UpstreamOf } from "./tangles.ts";

/** The numbers that a walk down the tree gives to a blocker and to all below it. */
interface Span {
  below: Span[];
  first: number;
  last: number;
}

/**
 * Returns a test that says at once whether `from` depends on `to` by each blocker's first edge alone. Those edges
 * form trees, and a long chain is one. Where it says no, other edges may still lead there.
 */
export function lineageOf(ids: readonly string[], upstreamOf: UpstreamOf): (from: string, to: string) => boolean {
  const spans = new Map(ids.map((id): [string, Span] => [id, { below: [], first: 0, last: 0 }]));
  const stack: Span[] = [];
  spans.forEach((span, id) => {
    (spans.get(upstreamOf(id)[0] ?? "")?.below ?? stack).push(span);
  });
  // The members of a loop have no root, and keep an empty span.
  let number = 0;
  for (let span = stack.at(-1); span; span = stack.at(-1)) {
    if (span.first === 0) {
      span.first = ++number;
      for (const child of span.below) stack.push(child);
    } else {
      span.last = number;
      stack.pop();
    }
  }
  return (from, to) => {
    const [inner, outer] = [spans.get(from), spans.get(to)];
    return inner !== undefined && outer !== undefined && outer.first < inner.first && inner.first <= outer.last;
  };
}
