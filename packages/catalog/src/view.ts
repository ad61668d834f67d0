import { hasExpired, inCandidateOrder, leaseEnd, needsPerson } from "@blocker/claims";
import { Graph } from "@blocker/linker";
import { type Blocker, DAY_MS, groupBy, isHeld, isOpen, type RankedBlocker, slugOf, timestamp } from "@blocker/schema";
import type { Snapshot, StoredBlocker } from "@blocker/store";
import type { Context } from "./context.ts";

const QUIET_AFTER_MS = 14 * DAY_MS;
const FEW_LOOKUPS = 4;

/** The catalog at one moment, with the edges between its blockers. */
export class View {
  readonly snapshot: Snapshot;
  readonly graph: Graph<StoredBlocker>;
  readonly now: Date;
  #bySlug: Map<string, StoredBlocker[]> | undefined;
  #lookups = 0;

  constructor(snapshot: Snapshot, now: Date) {
    this.snapshot = snapshot;
    this.graph = new Graph(snapshot.blockers, { partial: snapshot.partial });
    this.now = now;
  }

  get blockers(): StoredBlocker[] {
    return this.snapshot.blockers;
  }

  detail(stored: StoredBlocker): RankedBlocker {
    const blocker = stored.read();
    const dependents = this.graph.dependents(stored.id);
    const { leverage, waiting_on } = this.graph.standing(stored);
    // A hand edit of one file must show on the other end of its edge without a scan.
    blocker.depended_on_by = dependents;
    blocker.depended_on_by_count = dependents.length;
    return Object.assign(blocker, {
      leverage,
      waiting_on,
      quiet: isQuiet(blocker, this.now),
      handle: this.#handleOf(blocker.id),
      lease_expires_at: isHeld(blocker.status) ? timestamp(leaseEnd(blocker)) : null,
    });
  }

  ranked(blockers: readonly StoredBlocker[]): StoredBlocker[] {
    return inCandidateOrder(blockers, (blocker) => this.graph.standing(blocker));
  }

  /** Idle, or held under a lease that has run out. */
  isClaimable(blocker: StoredBlocker): boolean {
    return blocker.status === "idle" || (isHeld(blocker.status) && hasExpired(blocker.read(), this.now));
  }

  /** The open blockers that nobody holds, by who can clear them, ranked. */
  queues(): { needsYou: StoredBlocker[]; agentsCanTake: StoredBlocker[] } {
    const unheld = this.ranked(this.blockers.filter((one) => one.status === "unresolvable" || this.isClaimable(one)));
    return { needsYou: unheld.filter(needsPerson), agentsCanTake: unheld.filter((one) => !needsPerson(one)) };
  }

  /** The shortest name that every command takes for a blocker: its slug, unless another has the same. */
  #handleOf(id: string): string {
    const slug = slugOf(id);
    // Looking through all IDs is quicker than indexing them, until many are asked for.
    if (this.#lookups++ < FEW_LOOKUPS) {
      return this.blockers.some((other) => other.id.endsWith(slug) && other.id !== id && slugOf(other.id) === slug)
        ? id
        : slug;
    }
    this.#bySlug ??= groupBy(this.blockers, (blocker) => slugOf(blocker.id));
    return this.#bySlug.get(slug)?.length === 1 ? slug : id;
  }
}

/** Checks every blocker file. */
export async function readView({ store, now }: Context): Promise<View> {
  return new View(await store.read(), now());
}

function isQuiet(blocker: Blocker, now: Date): boolean {
  if (blocker.source_digest !== undefined || !isOpen(blocker.status)) return false;
  const times = [blocker.created_at, blocker.updated_at, blocker.claimed_at, blocker.attempts.at(-1)?.timestamp];
  const latest = Math.max(...times.map((time) => Date.parse(time ?? "") || 0));
  return latest > 0 && now.getTime() - latest >= QUIET_AFTER_MS;
}
