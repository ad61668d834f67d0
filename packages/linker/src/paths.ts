import { compareText } from "@blocker/schema";
import { findTangles, type Tangle, type UpstreamOf } from "./tangles.ts";

/** A shortest path from `from` to an ID that `isEnd` accepts, with both ends. */
export function shortestPath(from: string, isEnd: (id: string) => boolean, upstreamOf: UpstreamOf): string[] | null {
  // A map's iterator also visits what is added on the way, so the map is the queue.
  const cameFrom = new Map<string, string | undefined>([[from, undefined]]);
  for (const id of cameFrom.keys()) {
    if (isEnd(id)) {
      const path: string[] = [];
      for (let step: string | undefined = id; step !== undefined; step = cameFrom.get(step)) path.push(step);
      return path.reverse();
    }
    for (const next of upstreamOf(id)) if (!cameFrom.has(next)) cameFrom.set(next, id);
  }
  return null;
}

/** For each tangle, the shortest loop through its lowest ID. */
export function findLoops(roots: readonly string[], upstreamOf: UpstreamOf): string[][] {
  return findTangles(roots, upstreamOf)
    .map((tangle) => loopIn(tangle, upstreamOf))
    .sort(([a = ""], [b = ""]) => compareText(a, b));
}

function loopIn(tangle: Tangle, upstreamOf: UpstreamOf): string[] {
  const members = new Set(tangle);
  const [first = ""] = tangle.toSorted();
  const within: UpstreamOf = (id) => upstreamOf(id).filter((next) => members.has(next));
  return shortestPath(first, (id) => upstreamOf(id).includes(first), within) ?? tangle;
}
