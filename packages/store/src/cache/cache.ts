import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import manifest from "../../package.json" with { type: "json" };
import { writeDerived } from "../write-file.ts";

/** Raise this when a reader makes something else of the same file. A release starts a new cache anyway. */
const REVISION = 7;
const PREAMBLE_BYTES = 8;
const SAVE_DELAY_MS = 1000;

/** A JSON value that is parsed at once, and bytes that are left alone until they are needed. */
export interface CacheEntry<T> {
  value: T;
  bytes: Buffer;
}

/**
 * Files in the home that only save time. One that is missing, damaged or from another version reads as
 * absent, and one that cannot be written is skipped. Each starts with a checksum and the length of its JSON.
 */
export class Cache {
  readonly #folder: string;
  readonly #readOnly: boolean;
  readonly #pending = new Set<() => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, readOnly: boolean) {
    this.#folder = folder;
    this.#readOnly = readOnly;
  }

  read<T>(kind: string, key = ""): CacheEntry<T> | null {
    try {
      const file = readFileSync(this.#pathOf(kind, key));
      if (file.readUInt32LE(0) !== crc32(file.subarray(4))) return null;
      const end = PREAMBLE_BYTES + file.readUInt32LE(4);
      const [label, value] = JSON.parse(file.toString("utf8", PREAMBLE_BYTES, end)) as [string, T];
      return label === labelOf(key) ? { value, bytes: file.subarray(end) } : null;
    } catch {
      return null;
    }
  }

  write(kind: string, key: string, value: unknown, parts: readonly Uint8Array[] = []): void {
    if (this.#readOnly) return;
    const json = Buffer.from(JSON.stringify([labelOf(key), value]));
    const file = Buffer.concat([Buffer.alloc(PREAMBLE_BYTES), json, ...parts]);
    file.writeUInt32LE(json.length, 4);
    file.writeUInt32LE(crc32(file.subarray(4)), 0);
    try {
      if (mkdirSync(this.#folder, { recursive: true })) writeFileSync(join(this.#folder, ".gitignore"), "*\n");
      writeDerived(this.#pathOf(kind, key), file);
    } catch {
      // A read-only home or a full disk makes the next command slower, not wrong.
    }
  }

  /** Runs `save` at the next `flush`, so that several changes share it. */
  later(save: () => void): void {
    this.#pending.add(save);
  }

  /** For a process that stays: it saves only for the sake of others, so no answer waits for it. */
  flushSoon(): void {
    if (this.#pending.size > 0) this.#timer ??= setTimeout(this.flush, SAVE_DELAY_MS).unref();
  }

  readonly flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const save of this.#pending) save();
    this.#pending.clear();
  };

  #pathOf(kind: string, key: string): string {
    return join(this.#folder, `${kind}-${crc32(key).toString(16)}`);
  }
}

function labelOf(key: string): string {
  return `${manifest.version}.${REVISION} ${key}`;
}
