import { Graph, layout, type Point } from "@dagrejs/dagre";
import type { Drawn, Edge } from "./chains.ts";

/** A box, and the gap between two columns of them. */
export interface Scale {
  width: number;
  height: number;
  gap: number;
}

export const WIDE: Scale = { width: 232, height: 72, gap: 60 };
/** Two columns fit a phone. */
export const NARROW: Scale = { width: 144, height: 88, gap: 32 };

export interface Drawing {
  width: number;
  height: number;
  nodes: { id: string; left: number; top: number }[];
  /** `path` is in SVG's syntax. */
  edges: (Edge & { path: string })[];
}

/** Left to right, from a blocker to those that it holds up. */
export function layOut({ ids, edges }: Drawn, { width, height, gap }: Scale): Drawing {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 14, ranksep: gap, edgesep: 10, marginx: 2, marginy: 2 });
  // Numbered, because the library keeps names as an object's keys, and an ID may be any text.
  const keyOf = (id: string): string => String(ids.indexOf(id));
  for (const id of ids) graph.setNode(keyOf(id), { width, height });
  for (const { from, to } of edges) graph.setEdge(keyOf(to), keyOf(from), {});
  layout(graph);

  const centreOf = (id: string): Point => graph.node(keyOf(id));
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    nodes: ids
      .map((id) => ({ id, left: centreOf(id).x - width / 2, top: centreOf(id).y - height / 2 }))
      .sort((a, b) => a.left - b.left || a.top - b.top),
    edges: edges.map(({ from, to }) => {
      const bends: Point[] = graph.edge(keyOf(to), keyOf(from)).points.slice(1, -1);
      return { from, to, path: pathOf(centreOf(to), bends, centreOf(from), width) };
    }),
  };
}

/** Curves from the side of one box to that of another, and runs level through each column between them. */
function pathOf(start: Point, bends: Point[], end: Point, width: number): string {
  const half = (end.x >= start.x ? 1 : -1) * (width / 2);
  // The library bends an edge in every gap and in every column, by turns.
  const columns = bends.filter((_, index) => index % 2 === 1);
  let at = { x: start.x + half, y: start.y };
  let path = `M${at.x} ${at.y}`;
  for (const next of [...columns, end]) {
    const middle = (at.x + next.x - half) / 2;
    path += `C${middle} ${at.y} ${middle} ${next.y} ${next.x - half} ${next.y}`;
    at = { x: next.x + half, y: next.y };
    if (next !== end) path += `H${at.x}`;
  }
  return path;
}
