import { type Blocker, isOpen, type Standing } from "@blocker/schema";
import { findLoops, shortestPath } from "./paths.ts";

export type GraphNode = Pick<Blocker, "id" | "status" | "depends_on_blockers">;

/** Who waits on whom. Only forward edges are read, so the reverse ones can never disagree with them. */
export class Graph<T extends GraphNode> {
  private readonly blockers = new Map<string, T>();
  private readonly waiters = new Map<string, T[]>();
  private readonly waiting: T[] = [];
  readonly partial: boolean;

  /** With `partial`, some project could not be read, so an unknown upstream may well be open. */
  constructor(blockers: readonly T[], options: { partial?: boolean } = {}) {
    this.partial = options.partial ?? false;
    // Every command runs this once, before it is compiled, and there an iterator costs twice as much.
    blockers.forEach((blocker) => {
      this.blockers.set(blocker.id, blocker);
      if (blocker.depends_on_blockers.length > 0) this.addWaiter(blocker);
    });
  }

  /** How many different IDs it has. */
  get size(): number {
    return this.blockers.size;
  }

  get(id: string): T | undefined {
    return this.blockers.get(id);
  }

  /** The other blockers that depend on `id` directly, whatever their status, sorted. */
  dependents(id: string): string[] {
    return (this.waiters.get(id) ?? []).map((waiter) => waiter.id).sort();
  }

  dependentCount(id: string): number {
    return this.waiters.get(id)?.length ?? 0;
  }

  standing({ id, depends_on_blockers: upstream }: Pick<GraphNode, "id" | "depends_on_blockers">): Standing {
    return {
      leverage: this.waiters.get(id)?.filter((waiter) => isOpen(waiter.status)).length ?? 0,
      waiting_on: upstream.length > 0 ? [...new Set(upstream)].filter((other) => this.stillBlocks(other)) : [],
    };
  }

  /** Edges to IDs that are not among the blockers, sorted by the missing ID. */
  dangling(): { id: string; upstream: string }[] {
    const missing = [...this.waiters.keys()].filter((id) => !this.blockers.has(id)).sort();
    return missing.flatMap((upstream) => this.dependents(upstream).map((id) => ({ id, upstream })));
  }

  /**
   * Each loop from its lowest ID: every blocker depends on the next, and the last on the first.
   * Loops that share a blocker can be exponentially many, so one stands for them all.
   */
  cycles(): string[][] {
    // Only one that both waits and is waited on can be in a loop.
    const roots = this.waiting.filter(
      ({ id, depends_on_blockers }) => this.waiters.has(id) || depends_on_blockers.includes(id),
    );
    return findLoops(
      roots.map(({ id }) => id),
      (id) => this.upstreamOf(id),
    );
  }

  /** A shortest chain by which `from` depends on `to`, with both ends. */
  pathBetween(from: string, to: string): string[] | null {
    return shortestPath(
      from,
      (id) => id === to,
      (id) => this.upstreamOf(id),
    );
  }

  private addWaiter(blocker: T): void {
    this.waiting.push(blocker);
    blocker.depends_on_blockers.forEach((upstream) => {
      if (upstream === blocker.id) return;
      const waiters = this.waiters.get(upstream);
      if (!waiters) this.waiters.set(upstream, [blocker]);
      else if (waiters.at(-1) !== blocker) waiters.push(blocker);
    });
  }

  private upstreamOf(id: string): readonly string[] {
    return this.blockers.get(id)?.depends_on_blockers ?? [];
  }

  private stillBlocks(id: string): boolean {
    const blocker = this.blockers.get(id);
    return blocker ? isOpen(blocker.status) : this.partial;
  }
}
