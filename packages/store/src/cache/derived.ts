import type { StoredBlocker } from "../stored-blocker.ts";
import type { Cache } from "./cache.ts";

type Saved<T> = [names: string[], checksums: number[], values: T[]];

/** Until this share of the values has changed, making those again is quicker than saving them all. */
const SHARE_WORTH_SAVING = 0.01;

/** Something that is made of each blocker of a project, such as its line in the index, and kept until its file changes. */
export class Derived<T> {
  readonly #cache: Cache;
  readonly #kind: string;
  readonly #key: string;
  #files: readonly Pick<StoredBlocker, "name" | "checksum">[];
  #values: T[];
  #unsaved = 0;

  constructor(cache: Cache, kind: string, key: string) {
    this.#cache = cache;
    this.#kind = kind;
    this.#key = key;
    const [names = [], checksums = [], values = []] = cache.read<Saved<T>>(kind, key)?.value ?? [];
    this.#files = names.map((name, place) => ({ name, checksum: checksums[place] as number }));
    this.#values = values;
  }

  /** A value for each blocker, in their order. */
  of(blockers: readonly StoredBlocker[], compute: (blocker: StoredBlocker) => T): T[] {
    const [last, oldValues] = [this.#files, this.#values];
    const placeOf = this.#finder();
    this.#values = blockers.map((blocker, index) => {
      const place = blocker === last[index] ? index : placeOf(blocker, index);
      if (place >= 0) return oldValues[place] as T;
      this.#unsaved++;
      return compute(blocker);
    });
    this.#files = blockers;
    this.#unsaved += Math.max(0, oldValues.length - blockers.length);
    if (this.#unsaved > blockers.length * SHARE_WORTH_SAVING) this.#cache.later(this.#save);
    return this.#values;
  }

  /** Returns a function that gives the place of a blocker's old value, or -1 if its file has changed. */
  #finder(): (blocker: StoredBlocker, likely: number) => number {
    const files = this.#files;
    let places: Map<string, number> | undefined;
    return ({ name, checksum }, likely) => {
      if (files[likely]?.name !== name) places ??= new Map(files.map((file, place) => [file.name, place]));
      const place = files[likely]?.name === name ? likely : (places?.get(name) ?? -1);
      return files[place]?.checksum === checksum ? place : -1;
    };
  }

  readonly #save = (): void => {
    const files = this.#files;
    const saved: Saved<T> = [files.map(({ name }) => name), files.map(({ checksum }) => checksum), this.#values];
    this.#cache.write(this.#kind, this.#key, saved);
    this.#unsaved = 0;
  };
}
