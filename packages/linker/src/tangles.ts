export type UpstreamOf = (id: string) => readonly string[];

/** IDs that all depend on each other, directly or not: a strongly connected component with a loop in it. */
export type Tangle = string[];

/** Beyond every place in the stack, so that reaching an assigned visit lowers nothing. */
const ASSIGNED = 2 ** 29;

interface Visit {
  id: string;
  upstream: readonly string[];
  nextEdge: number;
  /** Its place in the stack of unassigned visits. */
  depth: number;
  /** The lowest place that it is known to reach. */
  reach: number;
}

/** The tangles that can be reached from `roots`. This is Tarjan's algorithm, with a stack of its own for deep chains. */
export function findTangles(roots: readonly string[], upstreamOf: UpstreamOf): Tangle[] {
  const tangles: Tangle[] = [];
  const visits = new Map<string, Visit>();
  const unassigned: Visit[] = [];
  const trail: Visit[] = [];

  function enter(id: string): void {
    const visit = { id, upstream: upstreamOf(id), nextEdge: 0, depth: unassigned.length, reach: unassigned.length };
    visits.set(id, visit);
    unassigned.push(visit);
    trail.push(visit);
  }

  function leave(visit: Visit): void {
    trail.pop();
    const parent = trail.at(-1);
    if (parent) parent.reach = Math.min(parent.reach, visit.reach);
    if (visit.reach < visit.depth) return;
    const members = unassigned.splice(visit.depth);
    for (const member of members) member.reach = ASSIGNED;
    if (members.length > 1 || visit.upstream.includes(visit.id)) tangles.push(members.map(({ id }) => id));
  }

  for (const root of roots) {
    if (!visits.has(root)) enter(root);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
      const next = visit.upstream[visit.nextEdge++];
      const known = next === undefined ? undefined : visits.get(next);
      if (next === undefined) leave(visit);
      else if (known) visit.reach = Math.min(visit.reach, known.reach);
      else enter(next);
    }
  }
  return tangles;
}
