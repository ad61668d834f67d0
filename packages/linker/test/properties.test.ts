import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutCycles } from "../src/cycle-guard.ts";
import { Graph, linkBlockers, relink } from "../src/index.ts";
import { linkByBruteForce, reaches } from "./brute-force.ts";
import { catalogs, LINKED_FIELDS, shuffledCatalogs, withEdges } from "./catalogs.ts";

const edgesOf = (blockers) => new Map(blockers.map(({ id, depends_on_blockers }) => [id, depends_on_blockers]));
const check = (arbitrary, predicate, numRuns = 150) => fc.assert(fc.property(arbitrary, predicate), { numRuns });

test("the index gives what scoring every pair gives", () => {
  check(
    catalogs,
    (blockers) => {
      const { added, hints } = linkBlockers(blockers);
      expect({ added, hints: hints.map(({ reason, fromMap, ...rest }) => rest) }).toEqual(linkByBruteForce(blockers));
    },
    400,
  );
});

test("the order of the blockers changes nothing", () => {
  check(shuffledCatalogs, ([blockers, shuffled]) => {
    expect(linkBlockers(shuffled)).toEqual(linkBlockers(blockers));
    expect(new Graph(shuffled).cycles()).toEqual(new Graph(blockers).cycles());
    expect(new Graph(shuffled).dangling()).toEqual(new Graph(blockers).dangling());
  });
});

test("linking again adds nothing and says the same", () => {
  check(catalogs, (blockers) => {
    const { added, hints } = linkBlockers(blockers);
    expect(linkBlockers(withEdges(blockers, added))).toEqual({ added: new Map(), hints });
  });
});

test("a memo serves once its edges are added, in any order, and never after a change that matters", () => {
  const edits = fc.tuple(fc.nat(23), fc.nat(23), fc.constantFrom(...LINKED_FIELDS));
  check(
    fc.tuple(catalogs, edits, fc.boolean()),
    ([start, [target, donor, field], hasAlias]) => {
      const { added, memo } = relink(start);
      const blockers = withEdges(start, added).reverse();
      expect(relink(blockers, { memo }).memo).toBe(memo);

      const [edited, model] = [blockers[target], blockers[donor]];
      if (edited && model) edited[field] = model[field];
      const aliases = hasAlias ? [{ project: "web", aliases: ["tax"] }] : [];
      expect(relink(blockers, { aliases, memo })).toMatchObject(linkBlockers(blockers, { aliases }));
    },
    400,
  );
});

test("no added edge lies on a cycle", () => {
  check(catalogs, (blockers) => {
    const { added } = linkBlockers(blockers);
    const edges = edgesOf(withEdges(blockers, added));
    for (const [source, targets] of added) expect(targets.filter((id) => reaches(edges, id, source))).toEqual([]);
  });
});

test("the cycle guard takes each edge in turn unless its target reaches its source", () => {
  const id = fc.nat(11).map(String);
  const pairs = fc.array(fc.tuple(id, id), { maxLength: 14, size: "max" });
  const graphs = fc.tuple(pairs, pairs);
  check(
    graphs,
    ([existing, hoped]) => {
      const upstreamOf = (source) => existing.filter(([from]) => from === source).map(([, to]) => to);
      const edges = new Map(Array.from({ length: 12 }, (_, source) => [`${source}`, upstreamOf(`${source}`)]));
      const proposed = hoped.filter(([a, b]) => a !== b).map(([source, target]) => ({ source, target }));
      const taken = proposed.filter(
        ({ source, target }) => !reaches(edges, target, source) && edges.get(source).push(target),
      );
      expect(withoutCycles(proposed, upstreamOf)).toEqual(taken);
    },
    1000,
  );
});

test("`only` gives what linking gives when no other blocker has hints", () => {
  check(catalogs, (blockers) => {
    const only = new Set(["b0", "b3"]);
    const others = blockers.map((blocker) => (only.has(blocker.id) ? blocker : { ...blocker, dependency_hints: [] }));
    expect(linkBlockers(blockers, { only })).toEqual(linkBlockers(others));
  });
});

test("reverse edges mirror forward ones", () => {
  check(catalogs, (blockers) => {
    const graph = new Graph(blockers);
    for (const { id } of blockers) {
      const waiting = blockers.filter((other) => other.id !== id && other.depends_on_blockers.includes(id));
      expect(graph.dependents(id)).toEqual(waiting.map((other) => other.id).sort());
    }
  });
});

test("every blocker on a cycle is tangled with exactly one reported loop, and each loop is real", () => {
  check(catalogs, (blockers) => {
    const edges = edgesOf(blockers);
    const loops = new Graph(blockers).cycles();
    for (const loop of loops) {
      expect(new Set(loop).size).toBe(loop.length);
      for (const [step, id] of loop.entries()) expect(edges.get(id)).toContain(loop[(step + 1) % loop.length]);
    }
    for (const { id, depends_on_blockers } of blockers) {
      const isOnCycle = depends_on_blockers.some((next) => reaches(edges, next, id));
      const tangled = loops.filter(([first]) => reaches(edges, first, id) && reaches(edges, id, first));
      expect(tangled).toHaveLength(isOnCycle ? 1 : 0);
    }
  });
});
