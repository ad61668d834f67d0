import { statSync } from "node:fs";
import type { Cache } from "./cache.ts";
import { isUnchanged, type Stamp, stampOf } from "./stamp.ts";

type Remembered = [stamp: Stamp | null, value: unknown];

/** Remembers what was made of each file, for as long as the file stays as it was. */
export class FileMemo {
  readonly #save: (entries: [string, Remembered][]) => void;
  readonly #before: Map<string, Remembered>;
  readonly #used = new Map<string, Remembered>();
  #computed = false;

  constructor(cache: Cache, kind: string, key: string) {
    this.#before = new Map(cache.read<[string, Remembered][]>(kind, key)?.value);
    this.#save = (entries) => cache.write(kind, key, entries);
  }

  async get<T>(path: string, compute: () => T | Promise<T>): Promise<T> {
    const stats = statSync(path);
    let entry = this.#used.get(path) ?? this.#before.get(path);
    if (!entry || !isUnchanged(entry[0], stats)) {
      entry = [stampOf(stats), await compute()];
      this.#computed = true;
    }
    this.#used.set(path, entry);
    return entry[1] as T;
  }

  /** Keeps what was asked for since it was opened, and forgets the rest. */
  save(): void {
    if (this.#computed || this.#used.size !== this.#before.size) this.#save([...this.#used]);
  }
}
