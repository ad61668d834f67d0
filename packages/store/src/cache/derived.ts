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
  #saved: Saved<T>;
  #unsaved = 0;

  constructor(cache: Cache, kind: string, key: string) {
    this.#cache = cache;
    this.#kind = kind;
    this.#key = key;
    this.#saved = cache.read<Saved<T>>(kind, key)?.value ?? [[], [], []];
  }

  /** A value for each blocker, in their order. */
  of(blockers: readonly StoredBlocker[], compute: (blocker: StoredBlocker) => T): T[] {
    const [oldNames, oldChecksums, oldValues] = this.#saved;
    const names = blockers.map(({ name }) => name);
    let places: Map<string, number> | undefined;
    let computed = 0;
    const values = blockers.map((blocker, index) => {
      const name = names[index] as string;
      if (oldNames[index] !== name) places ??= new Map(oldNames.map((old, place) => [old, place]));
      const place = oldNames[index] === name ? index : (places?.get(name) ?? -1);
      if (oldChecksums[place] === blocker.checksum) return oldValues[place] as T;
      computed++;
      return compute(blocker);
    });
    this.#saved = [names, blockers.map(({ checksum }) => checksum), values];
    this.#unsaved += computed + Math.max(0, oldNames.length - names.length);
    if (this.#unsaved > names.length * SHARE_WORTH_SAVING) this.#cache.later(this.#save);
    return values;
  }

  readonly #save = (): void => {
    this.#cache.write(this.#kind, this.#key, this.#saved);
    this.#unsaved = 0;
  };
}
