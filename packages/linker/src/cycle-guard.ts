import { lineageOf } from "./lineage.ts";
import { findTangles, type Tangle, type UpstreamOf } from "./tangles.ts";

export interface Edge {
  source: string;
  target: string;
}

/** A member of a tangle, with the edges inside that tangle that exist so far. */
interface Knot {
  tangle: number;
  upstream: Knot[];
  downstream: Knot[];
  /** Which side of which search saw it last. */
  mark: number;
}

/** Takes the proposed edges in order, and leaves out each that would close a cycle with the existing and taken ones. */
export function withoutCycles(proposed: readonly Edge[], upstreamOf: UpstreamOf): Edge[] {
  // Without this, one edge against a long chain would tangle all of it, and each other edge would cost a search.
  const isBelow = lineageOf(tanglesWith(proposed, upstreamOf).flat(), upstreamOf);
  const possible = proposed.filter(({ source, target }) => !isBelow(target, source));
  const knots = knotsOf(tanglesWith(possible, upstreamOf), upstreamOf);
  let searches = 0;
  return possible.filter((edge) => {
    const source = knots.get(edge.source);
    const target = knots.get(edge.target);
    if (!source || source.tangle !== target?.tangle) return true;
    if (reaches(target, source, ++searches)) return false;
    tie(source, target);
    return true;
  });
}

/** Only an edge inside a tangle of all the edges, old and proposed, can close a cycle; the rest need no search. */
function tanglesWith(proposed: readonly Edge[], upstreamOf: UpstreamOf): Tangle[] {
  const hopedFor = new Map<string, string[]>();
  for (const { source, target } of proposed) {
    if (!hopedFor.has(source)) hopedFor.set(source, [...upstreamOf(source)]);
    hopedFor.get(source)?.push(target);
  }
  return findTangles([...hopedFor.keys()], (id) => hopedFor.get(id) ?? upstreamOf(id));
}

function knotsOf(tangles: readonly Tangle[], upstreamOf: UpstreamOf): Map<string, Knot> {
  const knots = new Map<string, Knot>();
  tangles.forEach((ids, tangle) => {
    for (const id of ids) knots.set(id, { tangle, upstream: [], downstream: [], mark: 0 });
  });
  knots.forEach((source, id) => {
    for (const upstream of upstreamOf(id)) {
      const target = knots.get(upstream);
      if (target?.tangle === source.tangle) tie(source, target);
    }
  });
  return knots;
}

function tie(source: Knot, target: Knot): void {
  source.upstream.push(target);
  target.downstream.push(source);
}

/** Searches from both ends in turn, so that joining two chains costs only the shorter one. */
function reaches(from: Knot, to: Knot, search: number): boolean {
  const ahead = [from];
  const behind = [to];
  from.mark = search;
  to.mark = -search;
  for (let step = 0; step < ahead.length && step < behind.length; step++) {
    if (meets((ahead[step] as Knot).upstream, ahead, search)) return true;
    if (meets((behind[step] as Knot).downstream, behind, -search)) return true;
  }
  return false;
}

/** Queues the new ones among `knots` for one side of a search, and says whether the other side has seen any. */
function meets(knots: readonly Knot[], queue: Knot[], side: number): boolean {
  for (const knot of knots) {
    if (knot.mark === -side) return true;
    if (knot.mark !== side) queue.push(knot);
    knot.mark = side;
  }
  return false;
}
