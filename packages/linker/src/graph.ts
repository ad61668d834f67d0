import { type Blocker, isOpen, type Standing } from "@blocker/schema";
import { shortestPath } from "./paths.ts";
import { Wiring } from "./wiring.ts";

export type GraphNode = Pick<Blocker, "id" | "status" | "depends_on_blockers">;

export interface GraphOptions {
  /** Some project could not be read, so an unknown upstream may well be open. */
  partial?: boolean;
  /** An earlier graph, whose blockers have not been changed in place. If no ID or edge differs, its work is used again. */
  like?: Graph<GraphNode>;
}

/** Who waits on whom. Only forward edges are read, so the reverse ones can never disagree with them. */
export class Graph<T extends GraphNode> {
  readonly partial: boolean;
  /** The same object for graphs that share their IDs and edges through `like`. */
  readonly wiring: Wiring;
  private readonly blockers: readonly T[];

  constructor(blockers: readonly T[], { partial = false, like }: GraphOptions = {}) {
    this.partial = partial;
    this.blockers = blockers;
    this.wiring =
      like && (like.blockers === blockers || like.wiring.adopt(blockers)) ? like.wiring : new Wiring(blockers);
  }

  /** How many different IDs it has. */
  get size(): number {
    return this.wiring.size;
  }

  get(id: string): T | undefined {
    const place = this.wiring.placeOf(id);
    return place < 0 ? undefined : this.blockers[place];
  }

  /** The blockers that others depend on, in no order. */
  upstreams(): T[] {
    return this.wiring.upstreamPlaces().map((place) => this.at(place));
  }

  /** The other blockers that depend on `id` directly, whatever their status, sorted. */
  dependents(id: string): string[] {
    return (this.wiring.waiters.get(id) ?? []).map((place) => this.at(place).id).sort();
  }

  /** The blockers at the other ends of a blocker's edges: those that it depends on, then those that depend on it. */
  neighbours({ id, depends_on_blockers }: GraphNode): T[] {
    const upstream = depends_on_blockers.flatMap((other) => this.get(other) ?? []);
    return upstream.concat((this.wiring.waiters.get(id) ?? []).map((place) => this.at(place)));
  }

  dependentCount(id: string): number {
    return this.wiring.waiters.get(id)?.length ?? 0;
  }

  standing({ id, depends_on_blockers: upstream }: Pick<GraphNode, "id" | "depends_on_blockers">): Standing {
    return {
      leverage:
        this.wiring.waiters.get(id)?.reduce((open, place) => open + Number(isOpen(this.at(place).status)), 0) ?? 0,
      waiting_on: (upstream.length > 1 ? [...new Set(upstream)] : upstream).filter(this.stillBlocks),
    };
  }

  /** Edges to IDs that are not among the blockers, sorted by the missing ID. */
  dangling(): { id: string; upstream: string }[] {
    return this.wiring.missingIds().flatMap((upstream) => this.dependents(upstream).map((id) => ({ id, upstream })));
  }

  /**
   * Each loop from its lowest ID: every blocker depends on the next, and the last on the first.
   * Loops that share a blocker can be exponentially many, so one stands for them all.
   */
  cycles(): string[][] {
    return this.wiring.cycles().map((loop) => [...loop]);
  }

  /** A shortest chain by which `from` depends on `to`, with both ends. */
  pathBetween(from: string, to: string): string[] | null {
    return shortestPath(from, (id) => id === to, this.wiring.upstreamOf);
  }

  private at(place: number): T {
    return this.blockers[place] as T;
  }

  private readonly stillBlocks = (id: string): boolean => {
    const blocker = this.get(id);
    return blocker ? isOpen(blocker.status) : this.partial;
  };
}
