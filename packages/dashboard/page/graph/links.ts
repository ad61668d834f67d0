import type { Status } from "@blocker/render";
import { listedIn } from "../data/listed.ts";
import type { Mention } from "../data/replies.ts";
import type { Edge } from "./chains.ts";

export interface Links {
  nodes: Mention[];
  edges: Edge[];
  cycles: string[][];
}

/** The links that the status happens to name, which cost a claim nothing more to write. */
export function linksOnDisk(status: Status): Links {
  const listed = listedIn(status);
  const edges = listed.flatMap(({ id, frees, waiting_on }) => [
    ...frees.items.map((other) => ({ from: other.id, to: id })),
    ...waiting_on.items.map((other) => ({ from: id, to: other.id })),
  ]);
  return {
    nodes: listed.flatMap((blocker) => [blocker, ...blocker.frees.items, ...blocker.waiting_on.items]),
    edges: [...new Map(edges.map((edge) => [JSON.stringify(edge), edge])).values()],
    cycles: [],
  };
}
