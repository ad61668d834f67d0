import type { Blocker } from "@blocker/schema";
import { findLoops } from "./paths.ts";

export type Wired = Pick<Blocker, "id" | "depends_on_blockers">;

/** Showing one blocker mostly takes no more lookups, and searching for so few is quicker than indexing every ID. */
const MOST_SEARCHES = 12;

/** The IDs and edges of a list of blockers, by their places in it. A change of status leaves it as it is. */
export class Wiring {
  /** By upstream ID, which may be that of no blocker. */
  readonly waiters = new Map<string, number[]>();
  private blockers: readonly Wired[];
  private readonly waiting: Wired[] = [];
  private readonly ids: string[];
  private places: Map<string, number> | undefined;
  private searches = 0;
  private upstream: number[] | undefined;
  private loops: string[][] | undefined;
  private missing: string[] | undefined;

  constructor(blockers: readonly Wired[]) {
    this.blockers = blockers;
    // Every command runs this once, before it is compiled, and there an iterator costs twice as much.
    this.ids = blockers.map((blocker, place) => {
      if (blocker.depends_on_blockers.length > 0) this.addWaiter(blocker, place);
      return blocker.id;
    });
  }

  /** How many different IDs it has. */
  get size(): number {
    return this.index().size;
  }

  /** Of two blockers with one ID, the later. It is -1 if none has it. */
  placeOf(id: string): number {
    if (!this.places && ++this.searches <= MOST_SEARCHES) return this.ids.lastIndexOf(id);
    return this.index().get(id) ?? -1;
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
    this.upstream ??= [...this.waiters.keys()].flatMap((id) => this.index().get(id) ?? []);
    return this.upstream;
  }

  readonly upstreamOf = (id: string): readonly string[] => this.blockers[this.placeOf(id)]?.depends_on_blockers ?? [];

  /** The upstream IDs that no blocker has, sorted. */
  missingIds(): readonly string[] {
    this.missing ??= [...this.waiters.keys()].filter((id) => !this.index().has(id)).sort();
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

  private index(): Map<string, number> {
    if (this.places) return this.places;
    const places = new Map<string, number>();
    this.ids.forEach((id, place) => {
      places.set(id, place);
    });
    this.places = places;
    return places;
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
