import fc from "fast-check";
import { expect, test } from "vitest";
import { Graph } from "../src/index.ts";

const node = (id, upstream = [], status = "idle") => ({ id, status, depends_on_blockers: upstream });

test("standing counts only what is open, and each edge once", () => {
  const middle = node("middle", ["open", "open", "done"]);
  const graph = new Graph([
    middle,
    node("open", [], "unresolvable"),
    node("done", [], "resolved"),
    node("twice", ["middle", "middle"]),
    node("gone", ["middle"], "stale"),
  ]);
  expect(graph.get("middle")).toBe(middle);
  expect(graph.standing(middle)).toEqual({ leverage: 1, waiting_on: ["open"] });
  expect(graph.dependents("middle")).toEqual(["gone", "twice"]);
});

test("an unknown upstream is dangling, and still blocks while a project is unreachable", () => {
  const waiter = node("a", ["elsewhere"]);
  expect(new Graph([waiter]).dangling()).toEqual([{ id: "a", upstream: "elsewhere" }]);
  expect(new Graph([waiter]).standing(waiter).waiting_on).toEqual([]);
  expect(new Graph([waiter], { partial: true }).standing(waiter).waiting_on).toEqual(["elsewhere"]);
});

test("a loop is reported once, in order, from its lowest ID", () => {
  const graph = new Graph([
    node("b", ["a"]),
    node("c", ["b"]),
    node("a", ["c"]),
    node("tail", ["a"]),
    node("self", ["self"]),
  ]);
  expect(graph.cycles()).toEqual([["a", "c", "b"], ["self"]]);
});

test("a path runs upstream only, by the shortest way", () => {
  const graph = new Graph([node("a", ["b", "c"]), node("b", ["c"]), node("c", ["d"]), node("d")]);
  expect(graph.pathBetween("a", "d")).toEqual(["a", "c", "d"]);
  expect(graph.pathBetween("d", "a")).toBeNull();
  expect(graph.pathBetween("a", "a")).toEqual(["a"]);
});

test("500 diamonds are no cycle", () => {
  const diamonds = Array.from({ length: 500 }, (_, n) => [
    node(`top${n}`, [`left${n}`, `right${n}`]),
    node(`left${n}`, [`top${n + 1}`]),
    node(`right${n}`, [`top${n + 1}`]),
  ]);
  const graph = new Graph([...diamonds.flat(), node("top500")]);
  expect(graph.cycles()).toEqual([]);
  expect(graph.pathBetween("top0", "top500")).toHaveLength(1001);
});

test("a loop 50,000 deep overflows nothing", () => {
  const graph = new Graph(Array.from({ length: 50_000 }, (_, n) => node(`b${n}`, [`b${(n + 1) % 50_000}`])));
  expect(graph.cycles().map((loop) => loop.length)).toEqual([50_000]);
});

test("a graph that is like an earlier one answers as a new one does", () => {
  const ids = ["a", "b", "c", "d"];
  const node = fc.record({
    id: fc.constantFrom(...ids),
    status: fc.constantFrom("idle", "resolved"),
    depends_on_blockers: fc.subarray([...ids, "gone"]),
  });
  const answers = (graph) => [
    graph.cycles(),
    graph.dangling(),
    ids.map((id) => graph.get(id) && [graph.get(id), graph.standing(graph.get(id)), graph.dependents(id)]),
  ];
  fc.assert(
    fc.property(
      fc.array(node, { minLength: 1 }),
      node,
      fc.constantFrom("status", "id", "depends_on_blockers"),
      (before, change, field) => {
        const like = new Graph(before);
        answers(like);
        const after = before.with(0, { ...before[0], [field]: change[field] });
        expect(answers(new Graph(after, { like }))).toEqual(answers(new Graph(after)));
      },
    ),
  );
});

test("of two blockers with one ID the later is given, however many lookups came before", () => {
  const later = node("twin");
  const graph = new Graph([node("twin"), node("other"), later]);
  for (let lookup = 0; lookup < 50; lookup++) {
    expect(graph.get("twin")).toBe(later);
    expect(graph.get("absent")).toBeUndefined();
  }
  expect(graph.size).toBe(2);
});
