import type { Blocker, BlockerEdit } from "@blocker/schema";
import { type Change, isWritable, type StoredBlocker } from "@blocker/store";

/** Changes gathered in memory, so that each step sees those before it and each file is written once. */
export class Plan {
  /** Every blocker as it will be, in the order of the stored ones and then of creation. */
  readonly blockers: Blocker[] = [];
  readonly #stored = new Map<Blocker, StoredBlocker>();
  readonly #edits = new Map<Blocker, Required<BlockerEdit>>();

  constructor(stored: readonly StoredBlocker[]) {
    for (const one of stored) {
      const blocker = one.read();
      this.blockers.push(blocker);
      this.#stored.set(blocker, one);
    }
  }

  create(blocker: Blocker, log: string[]): void {
    this.blockers.push(blocker);
    this.#edits.set(blocker, { set: {}, log });
  }

  /** Changes one of `blockers`. False for a file of a newer format, which is never written. */
  edit(blocker: Blocker, { set, log = [] }: BlockerEdit): boolean {
    if (!isWritable(blocker)) return false;
    const before = this.#edits.get(blocker);
    this.#edits.set(blocker, { set: { ...before?.set, ...set }, log: [...(before?.log ?? []), ...log] });
    Object.assign(blocker, set);
    return true;
  }

  changes(): Change[] {
    return [...this.#edits].map(([blocker, edit]) => {
      const stored = this.#stored.get(blocker);
      return stored ? { blocker: stored, edit } : { create: blocker, log: edit.log };
    });
  }
}
