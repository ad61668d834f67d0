import type { Graph, GraphNode } from "./graph-shape.ts";

export function dot({ groups, unknown, edges }: Graph): string[] {
  return [
    "digraph blockers {",
    "  rankdir=LR;",
    "  node [shape=box];",
    ...groups.flatMap(({ label, nodes }, index) => [
      `  subgraph cluster_${index + 1} {`,
      `    label=${quoted(label)};`,
      ...nodes.map((node) => `    ${nodeLine(node)}`),
      "  }",
    ]),
    ...unknown.map((node) => `  ${nodeLine(node)}`),
    ...edges.map(({ from, to }) => `  ${from} -> ${to};`),
    "}",
  ];
}

function nodeLine({ key, label, open }: GraphNode): string {
  return `${key} [label=${quoted(label)}${open ? "" : ", style=dashed"}];`;
}

/** Graphviz expands HTML entities and escapes such as `\N` in a label. */
function quoted(label: string): string {
  return `"${label.replace(/["\\]/g, "\\$&").replace(/&(?=#?\w+;)/g, "&amp;")}"`;
}
