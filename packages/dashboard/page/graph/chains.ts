import { groupBy } from "@blocker/schema";

/** `from` waits on `to`. */
export interface Edge {
  from: string;
  to: string;
}

/** Past these, a drawing is neither quick to lay out nor of use to the eye. */
export const MAX_NODES = 14;
export const MAX_EDGES = 40;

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
      const chain = [...this.#outwardsFrom(to)];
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
    return [...upstream, ...(this.#downstream.get(id)?.map(({ from }) => from) ?? [])];
  }

  /** The member that the most others wait on directly. */
  hubOf(chain: readonly string[]): string {
    const weight = (id: string): number => this.#downstream.get(id)?.length ?? 0;
    return chain.reduce((best, id) => (weight(id) > weight(best) ? id : best));
  }

  /** As much of a chain as can be drawn, nearest to `centre` first, with every link among what is drawn. */
  around(centre: string): Drawn {
    let drawn: Drawn = { ids: [], edges: [] };
    for (const id of this.#outwardsFrom(centre)) {
      const ids = [...drawn.ids, id];
      const edges = ids.flatMap((one) => this.#upstream.get(one) ?? []).filter(({ to }) => ids.includes(to));
      if (ids.length > MAX_NODES || edges.length > MAX_EDGES) break;
      drawn = { ids, edges };
    }
    return drawn;
  }

  /** Breadth first: a set's iterator also visits what is added on the way. */
  *#outwardsFrom(start: string): Generator<string> {
    const reached = new Set([start]);
    for (const id of reached) {
      yield id;
      for (const neighbour of this.neighbours(id)) reached.add(neighbour);
    }
  }
}
