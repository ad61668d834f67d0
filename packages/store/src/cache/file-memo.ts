import { statSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Cache } from "./cache.ts";
import { isUnchanged, type Stamp, stampOf } from "./stamp.ts";

type Remembered = [stamp: Stamp | null, value: unknown];

/** Remembers what was made of each file, for as long as the file stays as it was. */
export class FileMemo {
  readonly #save: (entries: [string, Remembered][]) => void;
  readonly #before: Map<string, Remembered>;
  readonly #used = new Map<string, Remembered>();
  #computed = false;
  #savedSize: number;

  constructor(cache: Cache, kind: string, key: string) {
    this.#before = new Map(cache.read<[string, Remembered][]>(kind, key)?.value);
    this.#savedSize = this.#before.size;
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

  /** The same for something that is made of several files: it stands while `input`, a JSON value, is the same. */
  async of<T>(name: string, input: unknown, compute: () => T | Promise<T>): Promise<T> {
    const json = JSON.stringify(input);
    const stamp: Stamp = [0, json.length, 0, crc32(json)];
    let entry = this.#before.get(name);
    if (!entry || String(entry[0]) !== String(stamp)) {
      entry = [stamp, await compute()];
      this.#computed = true;
    }
    this.#used.set(name, entry);
    return entry[1] as T;
  }

  /** Keeps what was asked for since it was opened, and forgets the rest. */
  save(): void {
    if (this.#computed || this.#used.size !== this.#savedSize) this.#save([...this.#used]);
    this.#computed = false;
    this.#savedSize = this.#used.size;
  }
}
