import { hasRunOut, inCandidateOrder, needsPerson } from "@blocker/claims";
import { Graph } from "@blocker/linker";
import {
  type Blocker,
  concat,
  DAY_MS,
  isHeld,
  isOpen,
  oncePerObject,
  type RankedBlocker,
  type Standing,
  timestamp,
} from "@blocker/schema";
import type { Snapshot, StoredBlocker } from "@blocker/store";
import type { Context } from "./context.ts";

const QUIET_AFTER_MS = 14 * DAY_MS;
const UNLINKED: Standing = { leverage: 0, waiting_on: [] };

const latestGraphs = new WeakMap<Snapshot["origin"], Graph<StoredBlocker>>();
const sharedDetails = new WeakMap<StoredBlocker, { facts: unknown[]; detail: RankedBlocker }>();

export type Queue = "needsYou" | "agentsCanTake";

/** The catalog at one moment, with the edges between its blockers. */
export class View {
  readonly snapshot: Snapshot;
  readonly graph: Graph<StoredBlocker>;
  readonly now: Date;

  constructor(snapshot: Snapshot, now: Date) {
    this.snapshot = snapshot;
    this.graph = new Graph(snapshot.blockers, { partial: snapshot.partial, like: latestGraphs.get(snapshot.origin) });
    latestGraphs.set(snapshot.origin, this.graph);
    this.now = now;
  }

  get blockers(): StoredBlocker[] {
    return this.snapshot.blockers;
  }

  /** No ID has two files. Those would share their slug, which is quicker to rule out. */
  get hasUniqueIds(): boolean {
    return sharedSlugs(this.graph.wiring, this.blockers).size === 0 || this.graph.size === this.blockers.length;
  }

  /** What the work on one view is kept under, for the next. Undefined if none will follow, or an ID has two files. */
  get lineage(): object | undefined {
    const { origin } = this.snapshot;
    return origin.stays && this.hasUniqueIds ? origin : undefined;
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
      handle: this.#handleOf(stored),
      lease_expires_at: isHeld(blocker.status) ? timestamp(stored.leaseEnd) : null,
    });
  }

  /** The same, but in a lineage it is frozen, and the same object until the blocker or one of its neighbours changes. */
  sharedDetail(stored: StoredBlocker): Readonly<RankedBlocker> {
    if (!this.lineage) return this.detail(stored);
    const { graph } = this;
    const facts = [
      this.#handleOf(stored),
      graph.partial,
      isQuiet(stored.peek(), this.now),
      ...graph.neighbours(stored),
    ];
    const kept = sharedDetails.get(stored);
    if (kept?.facts.length === facts.length && facts.every((fact, place) => fact === kept.facts[place]))
      return kept.detail;
    const detail = Object.freeze(this.detail(stored));
    sharedDetails.set(stored, { facts, detail });
    return detail;
  }

  /** With `count`, only that many are in order, at the front. */
  ranked(blockers: readonly StoredBlocker[], count?: number): StoredBlocker[] {
    const { graph } = this;
    const standingOf = (blocker: StoredBlocker): Standing =>
      blocker.depends_on_blockers.length + graph.dependentCount(blocker.id) === 0 ? UNLINKED : graph.standing(blocker);
    return inCandidateOrder(blockers, standingOf, count);
  }

  /** Idle, or held under a lease that has run out. */
  isClaimable(blocker: StoredBlocker): boolean {
    return blocker.status === "idle" || (isHeld(blocker.status) && hasRunOut(blocker.leaseEnd, this.now));
  }

  needsYou(blocker: StoredBlocker): boolean {
    return this.queueOf(blocker) === "needsYou";
  }

  queueOf(blocker: StoredBlocker): Queue | null {
    if (blocker.status !== "unresolvable" && !this.isClaimable(blocker)) return null;
    return needsPerson(blocker) ? "needsYou" : "agentsCanTake";
  }

  /** The open blockers that nobody holds, by who can clear them, in no order. The `expired` claims are among them. */
  queues(): Record<Queue | "expired", StoredBlocker[]> {
    const parts = this.snapshot.projects.map(({ blockers }) => partition(blockers));
    const expired = concat(parts.map(({ held }) => held)).filter((one) => this.isClaimable(one));
    return {
      needsYou: concat([...parts.map(({ needsYou }) => needsYou), expired.filter(needsPerson)]),
      agentsCanTake: concat([...parts.map(({ forAgents }) => forAgents), expired.filter((one) => !needsPerson(one))]),
      expired,
    };
  }

  /** The shortest name that every command takes for a blocker: its slug, unless another has the same. */
  #handleOf({ id, slug }: StoredBlocker): string {
    return sharedSlugs(this.graph.wiring, this.blockers).has(slug) ? id : slug;
  }
}

/** Checks every blocker file. */
export async function readView({ store, now }: Context): Promise<View> {
  return new View(await store.read(), now());
}

const partition = oncePerObject((blockers: readonly StoredBlocker[]) => {
  const parts: Record<"needsYou" | "forAgents" | "held", StoredBlocker[]> = { needsYou: [], forAgents: [], held: [] };
  blockers.forEach((one) => {
    if (isOpen(one.status)) parts[isHeld(one.status) ? "held" : needsPerson(one) ? "needsYou" : "forAgents"].push(one);
  });
  return parts;
});

/** They stay the same for as long as the wiring does. Only the slugs whose sums are alike need a look. */
const sharedSlugs = oncePerObject((_wiring: object, blockers: readonly StoredBlocker[]): Set<string> => {
  const sums = repeatedIn(blockers.map(({ slugSum }) => slugSum));
  const alike = sums.size > 0 ? blockers.filter(({ slugSum }) => sums.has(slugSum)) : [];
  return repeatedIn(alike.map(({ slug }) => slug));
});

function repeatedIn<T>(items: readonly T[]): Set<T> {
  const seen = new Set(items);
  return new Set(seen.size < items.length ? items.filter((item) => !seen.delete(item)) : []);
}

function isQuiet(blocker: Blocker, now: Date): boolean {
  if (blocker.source_digest !== undefined || !isOpen(blocker.status)) return false;
  const times = [blocker.created_at, blocker.updated_at, blocker.claimed_at, blocker.attempts.at(-1)?.timestamp];
  const latest = Math.max(...times.map((time) => Date.parse(time ?? "") || 0));
  return latest > 0 && now.getTime() - latest >= QUIET_AFTER_MS;
}
