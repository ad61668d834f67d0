import { groupBy } from "@blocker/schema";

/** `from` waits on `to`. */
export interface Edge {
  from: string;
  to: string;
}

/** Past these, a drawing is neither quick to lay out nor of use to the eye. */
export const MAX_NODES = 14;
export const MAX_EDGES = 40;
/** In a chain that is cut, no one blocker may fill the drawing with its own links. */
const MAX_FAN = 5;

export interface Drawn {
  ids: string[];
  edges: Edge[];
}

/** Blockers and who waits on whom, split into chains: the groups that links connect. */
export class Chains {
  readonly #upstream: Map<string, Edge[]>;
  readonly #downstream: Map<string, Edge[]>;
  /** The IDs of each chain, largest chain first. */
  readonly all: string[][] = [];

  constructor(edges: readonly Edge[]) {
    this.#upstream = groupBy(edges, ({ from }) => from);
    this.#downstream = groupBy(edges, ({ to }) => to);
    const seen = new Set<string>();
    for (const { to } of edges) {
      if (seen.has(to)) continue;
      const chain = [...outwardsFrom(to, (id) => this.neighbours(id))];
      for (const id of chain) seen.add(id);
      this.all.push(chain);
    }
    this.all.sort((a, b) => b.length - a.length);
  }

  waitsOnNothing(id: string): boolean {
    return !this.#upstream.has(id);
  }

  neighbours(id: string): string[] {
    const upstream = this.#upstream.get(id)?.map(({ to }) => to) ?? [];
    const downstream = this.#downstream.get(id)?.map(({ from }) => from) ?? [];
    return [...new Set([...upstream, ...downstream])];
  }

  /** The member that the most others wait on directly. */
  hubOf(chain: readonly string[]): string {
    return chain.reduce((best, id) => (this.#weight(id) > this.#weight(best) ? id : best));
  }

  /** As much of `chain` as can be drawn, outwards from `centre`, with every link among what is drawn. */
  around(centre: string, chain: readonly string[]): Drawn {
    const fan = chain.length > MAX_NODES ? MAX_FAN : MAX_NODES;
    const heaviest = (id: string): string[] =>
      this.neighbours(id)
        .sort((a, b) => this.#weight(b) - this.#weight(a))
        .slice(0, fan);
    let drawn: Drawn = { ids: [], edges: [] };
    for (const id of outwardsFrom(centre, heaviest)) {
      const ids = [...drawn.ids, id];
      const edges = ids.flatMap((one) => this.#upstream.get(one) ?? []).filter(({ to }) => ids.includes(to));
      if (ids.length > MAX_NODES || edges.length > MAX_EDGES) break;
      drawn = { ids, edges };
    }
    return drawn;
  }

  #weight(id: string): number {
    return this.#downstream.get(id)?.length ?? 0;
  }
}

/** Breadth first: a set's iterator also visits what is added on the way. */
function* outwardsFrom(start: string, next: (id: string) => string[]): Generator<string> {
  const reached = new Set([start]);
  for (const id of reached) {
    yield id;
    for (const neighbour of next(id)) reached.add(neighbour);
  }
}
