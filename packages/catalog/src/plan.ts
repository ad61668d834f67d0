import type { Blocker, BlockerEdit } from "@blocker/schema";
import { type Change, isWritable, type StoredBlocker } from "@blocker/store";

/** Changes gathered in memory, so that each step sees those before it and each file is written once. */
export class Plan {
  /** Every blocker as it will be, in the order of the stored ones and then of creation. */
  readonly blockers: Blocker[] = [];
  /** Beside each of `blockers`; null for a new one. */
  readonly #stored: (StoredBlocker | null)[] = [];
  readonly #edits = new Map<Blocker, Required<BlockerEdit>>();

  constructor(stored: readonly StoredBlocker[] = []) {
    for (const one of stored) this.#add(one);
  }

  /** The plan's copy of a stored blocker, which it takes in if need be. */
  open(stored: StoredBlocker): Blocker {
    return this.blockers[this.#stored.indexOf(stored)] ?? this.#add(stored);
  }

  create(blocker: Blocker, log: string[]): void {
    this.blockers.push(blocker);
    this.#stored.push(null);
    this.#edits.set(blocker, { set: {}, log });
  }

  /** Changes one of `blockers`. False for a file of a newer format, which is never written. */
  edit(blocker: Blocker, { set, log = [] }: BlockerEdit): boolean {
    if (!isWritable(blocker)) return false;
    const before = this.#edits.get(blocker);
    this.#edits.set(blocker, { set: Object.assign(before?.set ?? {}, set), log: [...(before?.log ?? []), ...log] });
    Object.assign(blocker, set);
    return true;
  }

  /** In the order in which each blocker was first changed. */
  changes(): Change[] {
    if (this.#edits.size === 0) return [];
    const storedOf = new Map(this.blockers.map((blocker, place) => [blocker, this.#stored[place]]));
    return [...this.#edits].map(([blocker, edit]) => {
      const stored = storedOf.get(blocker);
      return stored ? { blocker: stored, edit } : { create: blocker, log: edit.log };
    });
  }

  #add(stored: StoredBlocker): Blocker {
    const blocker = stored.read();
    this.blockers.push(blocker);
    this.#stored.push(stored);
    return blocker;
  }
}
