import { type GraphBlocker, type GraphFormat, renderGraph } from "@blocker/render";
import { groupBy, isOpen } from "@blocker/schema";
import type { Context } from "../context.ts";
import { readView } from "../view.ts";
import { type Filter, filterOf } from "./filter.ts";

export interface GraphOptions extends Pick<Filter, "project"> {
  /** Blockers that are no longer open too. */
  all?: boolean;
  /** Also write it as text in this language. */
  format?: GraphFormat;
}

export interface DependencyGraph {
  /** The blockers at either end of an edge. */
  nodes: (GraphBlocker & { leverage: number })[];
  /** `from` waits on `to`. */
  edges: { from: string; to: string }[];
  cycles: string[][];
  text: string | null;
}

export async function graph(context: Context, { all, project, format }: GraphOptions): Promise<DependencyGraph> {
  const view = await readView(context);
  const inProject = filterOf(view, { project }, context.cwd);
  const edges = view.blockers.flatMap((blocker) => {
    if (!all && !isOpen(blocker.status)) return [];
    return [...new Set(blocker.depends_on_blockers)].flatMap((to) => {
      const upstream = view.graph.get(to);
      const isLive = all || !upstream || isOpen(upstream.status);
      return isLive && (inProject(blocker) || (upstream && inProject(upstream))) ? [{ from: blocker.id, to }] : [];
    });
  });
  const upstreamOf = groupBy(edges, ({ from }) => from);
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const nodes = view.ranked(view.blockers.filter(({ id }) => ends.has(id))).map((stored) => {
    const { id, title, project, status, leverage } = view.detail(stored);
    return { id, title, project, status, leverage, depends_on_blockers: upstreamOf.get(id)?.map(({ to }) => to) ?? [] };
  });
  const cycles = view.graph.cycles().filter((loop) => loop.every((id) => ends.has(id)));
  return { nodes, edges, cycles, text: format ? renderGraph(nodes, format) : null };
}
