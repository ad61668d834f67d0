import { type Blocker, isOpen, slugOf } from "@blocker/schema";
import { dot } from "./graph-dot.ts";
import { mermaid } from "./graph-mermaid.ts";
import type { Graph, GraphNode } from "./graph-shape.ts";
import { prose } from "./prose.ts";
import { sortByName } from "./survey.ts";

export type GraphFormat = "mermaid" | "dot";
export type GraphBlocker = Pick<Blocker, "id" | "title" | "project" | "status" | "depends_on_blockers">;

const MAX_LABEL = 80;

/** The blockers by project, with an arrow from each to those that it holds up. */
export function renderGraph(blockers: readonly GraphBlocker[], format: GraphFormat): string {
  const graph = layOut(blockers);
  return `${(format === "dot" ? dot(graph) : mermaid(graph)).join("\n")}\n`;
}

function layOut(blockers: readonly GraphBlocker[]): Graph {
  const keys = new Map(blockers.map(({ id }, index) => [id, `b${index + 1}`]));
  const projects = new Map<string, GraphNode[]>();
  const unknown: GraphNode[] = [];
  const edges: Graph["edges"] = [];

  function upstreamKey(id: string): string {
    const known = keys.get(id);
    if (known) return known;
    const key = `u${unknown.length + 1}`;
    keys.set(id, key);
    unknown.push({ key, label: `${prose(slugOf(id), MAX_LABEL)} (unknown)`, open: false });
    return key;
  }

  blockers.forEach(({ id, title, project, status, depends_on_blockers }, index) => {
    const key = `b${index + 1}`;
    const name = prose(title, MAX_LABEL) || prose(slugOf(id), MAX_LABEL);
    const nodes = projects.get(project) ?? [];
    projects.set(project, nodes);
    nodes.push({ key, label: status === "idle" ? name : `${name} (${status})`, open: isOpen(status) });
    for (const upstream of new Set(depends_on_blockers)) edges.push({ from: upstreamKey(upstream), to: key });
  });

  const groups = sortByName([...projects], ([name]) => name).map(([name, nodes]) => ({ label: prose(name), nodes }));
  return { groups, unknown, edges };
}
