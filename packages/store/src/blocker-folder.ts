import { readdirSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { crc32 } from "node:zlib";
import { BlockerError, isMissing, MAX_BLOCKERS, type Problem, problemAt, unlessMissing } from "@blocker/schema";
import type { Cache } from "./cache/cache.ts";
import { type CachedFile, headOf, packRecord, readShard, type Shard, writeShard } from "./cache/shard.ts";
import { isUnchanged, stampOf } from "./cache/stamp.ts";
import { INDEX_FILE } from "./paths.ts";
import { decode, readBytes } from "./read-file.ts";
import { type Place, StoredBlocker } from "./stored-blocker.ts";

type Parse = typeof import("./format/index.ts").parseBlockerFile;

/** Loaded when a file first needs it: the YAML parser costs as much as Node's own start. */
let parse: Parse | undefined;

const NO_BYTES = Buffer.alloc(0);

export interface FolderContents {
  blockers: StoredBlocker[];
  /** The files that should be blockers and cannot be read. */
  problems: Problem[];
}

/** One blockers folder, kept in step with the disk by parsing only the files that changed. */
export class BlockerFolder {
  readonly place: Place;
  readonly #cache: Cache;
  #shard: Shard;
  #contents: FolderContents | undefined;

  constructor(place: Place, cache: Cache) {
    this.place = place;
    this.#cache = cache;
    this.#shard = readShard(cache, place.folder);
  }

  /** How many files it held when it was last read. */
  get size(): number {
    return this.#shard.files.length;
  }

  /** The same object for as long as no file changes. */
  get contents(): FolderContents {
    if (this.#contents) return this.#contents;
    const contents: FolderContents = { blockers: [], problems: [] };
    for (const file of this.#shard.files) {
      const { content } = file;
      if (typeof content === "string") contents.problems.push({ path: this.#pathOf(file.name), message: content });
      else if (content) contents.blockers.push(new StoredBlocker(this.place, file, content));
    }
    this.#contents = contents;
    return contents;
  }

  /** Checks every file. */
  async sync(): Promise<void> {
    while (!this.#trySync()) parse = (await import("./format/index.ts")).parseBlockerFile;
  }

  /** Checks the folder's own stamp and the given files, and every file only if one of those has moved. */
  async syncAround(blockers: readonly StoredBlocker[]): Promise<void> {
    const isCurrent = (stamp: Shard["stamp"], path: string): boolean => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats !== undefined && isUnchanged(stamp, stats);
    };
    const own = blockers.filter((blocker) => blocker.place === this.place);
    const current =
      isCurrent(this.#shard.stamp, this.place.folder) && own.every(({ file, path }) => isCurrent(file.stamp, path));
    if (!current) await this.sync();
  }

  /** False when the parser is needed first. It never pauses, so two syncs cannot interleave. */
  #trySync(): boolean {
    const { folder } = this.place;
    const before = this.#shard;
    const stats = unlessMissing(() => statSync(folder));
    const sameNames = stats !== null && isUnchanged(before.stamp, stats);
    const stamp = sameNames ? before.stamp : stats && stampOf(stats);
    const listed = sameNames ? before.files : this.#list(stats);

    const files: CachedFile[] = [];
    let changed = listed.length !== before.files.length;
    for (const known of listed) {
      const file = this.#check(known);
      if (file === "needs parser") return false;
      if (file !== "gone") files.push(file);
      changed ||= file !== known;
    }
    if (changed) this.#contents = undefined;
    this.#shard = { stamp, files };
    if (changed || stamp !== before.stamp) writeShard(this.#cache, folder, this.#shard);
    return true;
  }

  #list(stats: Stats | null): CachedFile[] {
    const names = stats ? readdirSync(this.place.folder).filter(mayBeBlocker).sort() : [];
    if (names.length > MAX_BLOCKERS) {
      throw new BlockerError("limit_exceeded", `It holds ${names.length} files; the limit is ${MAX_BLOCKERS}.`);
    }
    const known = new Map(this.#shard.files.map((file) => [file.name, file]));
    return names.map((name) => known.get(name) ?? unread(name));
  }

  /** Returns `known` itself when the file is as it was. */
  #check(known: CachedFile): CachedFile | "gone" | "needs parser" {
    const path = this.#pathOf(known.name);
    let file = unread(known.name);
    try {
      const stats = statSync(path);
      if (isUnchanged(known.stamp, stats)) return known;
      const stamp = stampOf(stats);
      const bytes = readBytes(path);
      file = { ...file, stamp, checksum: crc32(bytes) };
      if (file.checksum === known.checksum) return { ...known, stamp };
      if (!parse) return "needs parser";
      const blocker = parse(decode(bytes), known.name);
      if (!blocker) return file;
      const record = packRecord(blocker);
      return { ...file, content: headOf(blocker), bytes: record, end: record.length };
    } catch (error) {
      return isMissing(error) ? "gone" : { ...file, content: problemAt(path, error).message };
    }
  }

  #pathOf(name: string): string {
    return this.place.folder + sep + name;
  }
}

function unread(name: string): CachedFile {
  return { name, stamp: null, checksum: -1, content: null, bytes: NO_BYTES, start: 0, end: 0 };
}

function mayBeBlocker(name: string): boolean {
  return /\.md$/i.test(name) && name !== INDEX_FILE && !name.startsWith(".");
}
