import fc from "fast-check";
import { expect, it } from "vitest";
import { Chains, MAX_EDGES, MAX_NODES } from "../page/graph/chains.ts";
import { layOut, WIDE } from "../page/graph/layout.ts";

const id = fc.oneof(fc.nat(24).map(String), fc.constantFrom("__proto__", "constructor"));
const links = fc.uniqueArray(fc.record({ from: id, to: id }), {
  selector: ({ from, to }) => `${from} ${to}`,
  maxLength: 150,
  size: "max",
});

it("puts each blocker in one chain, with all that it is linked to", () => {
  fc.assert(
    fc.property(links, (edges) => {
      const { all } = new Chains(edges);
      expect(all.flat().sort()).toEqual([...new Set(edges.flatMap(({ from, to }) => [from, to]))].sort());
      for (const { from, to } of edges) expect(all.find((chain) => chain.includes(from))).toContain(to);
    }),
  );
});

it("draws any chain within bounds, with every link among its boxes and no box on another", () => {
  fc.assert(
    fc.property(links, (edges) => {
      const chains = new Chains(edges);
      for (const chain of chains.all) {
        const drawn = chains.around(chains.hubOf(chain), chain);
        expect(drawn.ids.length).toBeLessThanOrEqual(MAX_NODES);
        expect(drawn.edges.length).toBeLessThanOrEqual(MAX_EDGES);
        const among = edges.filter(({ from, to }) => drawn.ids.includes(from) && drawn.ids.includes(to));
        expect(new Set(drawn.edges)).toEqual(new Set(among));

        const drawing = layOut(drawn, WIDE);
        expect(drawing.edges.map(({ path }) => path).join()).not.toContain("NaN");
        for (const a of drawing.nodes) {
          const touching = drawing.nodes.filter(
            (b) => Math.abs(a.left - b.left) < WIDE.width && Math.abs(a.top - b.top) < WIDE.height,
          );
          expect(touching).toEqual([a]);
        }
      }
    }),
    { numRuns: 40 },
  );
});

it("takes a chain of 100,000", () => {
  const chains = new Chains(Array.from({ length: 99_999 }, (_, n) => ({ from: `${n + 1}`, to: `${n}` })));
  expect(chains.all.map((chain) => chain.length)).toEqual([100_000]);
  expect(chains.around("500", chains.all[0]).ids.slice(0, 3)).toEqual(["500", "499", "501"]);
});

it("cuts a wide chain to the blockers that most wait on, and a small one not at all", () => {
  const spokes = (count: number) => Array.from({ length: count }, (_, n) => ({ from: `spoke ${n}`, to: "hub" }));
  const drawn = (edges) => {
    const chains = new Chains(edges);
    return chains.around("hub", chains.all[0]).ids;
  };
  expect(drawn([...spokes(500), { from: "far", to: "spoke 499" }])).toEqual(
    expect.arrayContaining(["spoke 499", "far"]),
  );
  expect(drawn(spokes(MAX_NODES - 1))).toHaveLength(MAX_NODES);
});
