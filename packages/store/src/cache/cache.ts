import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { MEGABYTE } from "@blocker/schema";
import manifest from "../../package.json" with { type: "json" };
import { writeDerived } from "../write-file.ts";
import { type Bytes, mayLeaveOpen, UnreadBytes } from "./unread-bytes.ts";

/** Raise this when a reader or a scan makes something else of the same files. A release starts a new cache anyway. */
const REVISION = 16;
const PREAMBLE_BYTES = 8;
const FEWEST_LEFT_UNREAD = 64 * 1024;
const SCRATCH_BYTES = 4 * MEGABYTE;
const SAVE_DELAY_MS = 1000;

let lastScratch: WeakRef<Buffer> | undefined;

/** A JSON value that is parsed at once, and bytes that are left alone until they are needed. */
export interface CacheEntry<T> {
  value: T;
  bytes: Bytes;
}

/**
 * Files in the home that only save time. One that is missing, damaged or from another version reads as
 * absent, and one that cannot be written is skipped. Each starts with a checksum and the length of its JSON.
 */
export class Cache {
  readonly #folder: string;
  readonly #readOnly: boolean;
  readonly #stays: boolean;
  readonly #pending = new Set<() => void>();
  #timer: NodeJS.Timeout | undefined;

  /** One that `stays` reads files whole, so that it keeps no replaced one on the disk. */
  constructor(folder: string, readOnly: boolean, stays = false) {
    this.#folder = folder;
    this.#readOnly = readOnly;
    this.#stays = stays;
  }

  read<T>(kind: string, key = ""): CacheEntry<T> | null {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.#pathOf(kind, key), "r");
      const file = readWhole(descriptor);
      if (file.readUInt32LE(0) !== crc32(file.subarray(4))) return null;
      const end = PREAMBLE_BYTES + file.readUInt32LE(4);
      const [label, value] = JSON.parse(file.toString("utf8", PREAMBLE_BYTES, end)) as [string, T];
      if (label !== labelOf(key)) return null;
      const rest = file.subarray(end);
      if (this.#stays || rest.length < FEWEST_LEFT_UNREAD || !mayLeaveOpen())
        return { value, bytes: Buffer.from(rest) };
      const bytes = new UnreadBytes(descriptor, end, rest.length);
      descriptor = undefined;
      return { value, bytes };
    } catch {
      return null;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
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

/** Into memory that the next read, by any cache, uses again. */
function readWhole(descriptor: number): Buffer {
  const { size } = fstatSync(descriptor);
  let scratch = lastScratch?.deref();
  if (!scratch || scratch.length < size) {
    scratch = Buffer.allocUnsafeSlow(Math.max(size, SCRATCH_BYTES));
    lastScratch = new WeakRef(scratch);
  }
  return scratch.subarray(0, readSync(descriptor, scratch, 0, size, 0));
}

function labelOf(key: string): string {
  return `${manifest.version}.${REVISION} ${key}`;
}
