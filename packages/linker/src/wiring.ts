import type { Blocker } from "@blocker/schema";
import { findLoops } from "./paths.ts";

export type Wired = Pick<Blocker, "id" | "depends_on_blockers">;

/** The IDs and edges of a list of blockers, by their places in it. A change of status leaves it as it is. */
export class Wiring {
  /** Of two blockers with one ID, the later. */
  readonly places = new Map<string, number>();
  /** By upstream ID, which may be that of no blocker. */
  readonly waiters = new Map<string, number[]>();
  private blockers: readonly Wired[];
  private readonly waiting: Wired[] = [];
  private upstream: number[] | undefined;
  private loops: string[][] | undefined;
  private missing: string[] | undefined;

  constructor(blockers: readonly Wired[]) {
    this.blockers = blockers;
    // Every command runs this once, before it is compiled, and there an iterator costs twice as much.
    blockers.forEach((blocker, place) => {
      this.places.set(blocker.id, place);
      if (blocker.depends_on_blockers.length > 0) this.addWaiter(blocker, place);
    });
  }

  /** Becomes the wiring of these blockers, if no ID or edge differs. */
  adopt(blockers: readonly Wired[]): boolean {
    const before = this.blockers;
    const isAlike = (blocker: Wired, place: number): boolean => isWiredAlike(blocker, before[place] as Wired);
    if (blockers.length !== before.length || !blockers.every(isAlike)) return false;
    // The next list will share the most with this one.
    this.blockers = blockers;
    return true;
  }

  /** The places of the blockers that others depend on. */
  upstreamPlaces(): readonly number[] {
    this.upstream ??= [...this.waiters.keys()].flatMap((id) => this.places.get(id) ?? []);
    return this.upstream;
  }

  readonly upstreamOf = (id: string): readonly string[] =>
    this.blockers[this.places.get(id) ?? -1]?.depends_on_blockers ?? [];

  /** The upstream IDs that no blocker has, sorted. */
  missingIds(): readonly string[] {
    this.missing ??= [...this.waiters.keys()].filter((id) => !this.places.has(id)).sort();
    return this.missing;
  }

  cycles(): readonly string[][] {
    // Only one that both waits and is waited on can be in a loop.
    const mayLoop = ({ id, depends_on_blockers }: Wired): boolean =>
      this.waiters.has(id) || depends_on_blockers.includes(id);
    this.loops ??= findLoops(
      this.waiting.filter(mayLoop).map(({ id }) => id),
      this.upstreamOf,
    );
    return this.loops;
  }

  private addWaiter(blocker: Wired, place: number): void {
    this.waiting.push(blocker);
    blocker.depends_on_blockers.forEach((upstream) => {
      if (upstream === blocker.id) return;
      const waiters = this.waiters.get(upstream);
      if (!waiters) this.waiters.set(upstream, [place]);
      else if (waiters.at(-1) !== place) waiters.push(place);
    });
  }
}

function isWiredAlike(a: Wired, b: Wired): boolean {
  return a === b || (a.id === b.id && a.depends_on_blockers.join("\n") === b.depends_on_blockers.join("\n"));
}
