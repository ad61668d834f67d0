import type { Graph, GraphNode } from "./graph-shape.ts";

/**
 * Inside quotes Mermaid still reads HTML, Markdown (lists too), maths, icons (`fa:fa-x`), `%%` directives and,
 * anywhere on a line, `direction TB`.
 */
const MARKUP =
  /["#$%&*;<>[\\\]`{|}~]|:(?! )|(?<![a-z\d])_|_(?![a-z\d])|^[+-]|(?<=^\d{1,9})[.)]|(?<=direction) (?=[A-Z]{2})/gi;

export function mermaid({ groups, unknown, edges }: Graph): string[] {
  return [
    "flowchart LR",
    ...groups.flatMap(({ label, nodes }, index) => [
      `  subgraph p${index + 1}[${quoted(label)}]`,
      ...nodes.map((node) => `    ${nodeLine(node)}`),
      "  end",
    ]),
    ...unknown.map((node) => `  ${nodeLine(node)}`),
    ...edges.map(({ from, to }) => `  ${from} --> ${to}`),
    "  classDef faded stroke-dasharray: 4 4",
  ];
}

function nodeLine({ key, label, open }: GraphNode): string {
  return `${key}[${quoted(label)}]${open ? "" : ":::faded"}`;
}

function quoted(label: string): string {
  return `"${label.replace(MARKUP, (mark) => `#${mark.charCodeAt(0)};`) || " "}"`;
}
