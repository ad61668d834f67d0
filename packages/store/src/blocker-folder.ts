import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { BlockerError, MAX_BLOCKERS, type Problem, unlessMissing } from "@blocker/schema";
import type { Cache } from "./cache/cache.ts";
import { type CachedFile, readShard, type Shard, writeShard } from "./cache/shard.ts";
import { isUnchanged, stampOf } from "./cache/stamp.ts";
import { checkFile, loadParser, unreadFile } from "./check-file.ts";
import { FolderWatch } from "./folder-watch.ts";
import { INDEX_FILE } from "./paths.ts";
import { type Place, StoredBlocker } from "./stored-blocker.ts";

/** A watching process saves the cache only for the sake of others, so it waits for a pause. */
const SAVE_DELAY_MS = 200;

export interface FolderContents {
  blockers: StoredBlocker[];
  /** The files that should be blockers and cannot be read. */
  problems: Problem[];
}

/** One blockers folder, kept in step with the disk by parsing only the files that changed. */
export class BlockerFolder {
  readonly place: Place;
  readonly #cache: Cache;
  readonly #watch: FolderWatch | null;
  #shard: Shard;
  #contents: FolderContents | undefined;
  #blockers: StoredBlocker[] = [];
  #pendingSave: NodeJS.Timeout | undefined;

  /** With `onChange`, it watches the folder. */
  constructor(place: Place, cache: Cache, onChange?: () => void) {
    this.place = place;
    this.#cache = cache;
    this.#shard = readShard(cache, place.folder);
    this.#watch = onChange ? new FolderWatch(place.folder, (name) => mayBeBlocker(name) && onChange()) : null;
  }

  /** How many files it held when it was last read. */
  get size(): number {
    return this.#shard.files.length;
  }

  /** The kernel tells which of its files change, so checking them all costs nothing. */
  get isWatched(): boolean {
    return this.#watch?.isReliable === true || this.size === 0;
  }

  /** The same object for as long as no file changes, and the same blockers for the files that do not. */
  get contents(): FolderContents {
    if (this.#contents) return this.#contents;
    const known = new Map(this.#blockers.map((blocker) => [blocker.file, blocker]));
    const contents: FolderContents = { blockers: [], problems: [] };
    this.#shard.files.forEach((file) => {
      const { content } = file;
      if (typeof content === "string") contents.problems.push({ path: this.#pathOf(file.name), message: content });
      else if (content) contents.blockers.push(known.get(file) ?? new StoredBlocker(this.place, file, content));
    });
    this.#blockers = contents.blockers;
    this.#contents = contents;
    return contents;
  }

  /** Checks every file that may have changed. */
  async sync(): Promise<void> {
    while (!this.#trySync()) await loadParser();
  }

  /** Checks the folder's own stamp and the given files, and every file only if one of those has moved. */
  async syncAround(blockers: readonly StoredBlocker[]): Promise<void> {
    const isCurrent = (stamp: Shard["stamp"], path: string): boolean => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return stats !== undefined && isUnchanged(stamp, stats);
    };
    const own = blockers.filter((blocker) => blocker.place === this.place);
    const current =
      isCurrent(this.#shard.stamp, this.place.folder) && own.every(({ file, path }) => isCurrent(file.stamp, path));
    if (!current) await this.sync();
  }

  close(): void {
    this.#watch?.close();
    if (this.#pendingSave) this.#saveNow();
  }

  /** False when the parser is needed first. It never pauses, so two syncs cannot interleave. */
  #trySync(): boolean {
    const before = this.#shard;
    const stats = unlessMissing(() => statSync(this.place.folder));
    if (stats) this.#watch?.follow(stats.ino);
    const suspects = stats && this.#watch?.suspects(stats.ino);
    const sameNames = stats !== null && isUnchanged(before.stamp, stats);
    const stamp = sameNames ? before.stamp : stats && stampOf(stats);
    const listed = sameNames ? before.files : this.#list(stats);

    const files: CachedFile[] = [];
    let changed = listed.length !== before.files.length;
    let restamped = stamp !== before.stamp;
    for (let index = 0; index < listed.length; index++) {
      const known = listed[index] as CachedFile;
      const oldStamp = known.stamp;
      const file =
        suspects && oldStamp && !suspects.has(known.name) ? known : checkFile(this.#pathOf(known.name), known);
      if (file === "needs parser") return false;
      if (file !== "gone") files.push(file);
      changed ||= file !== known;
      restamped ||= known.stamp !== oldStamp;
    }
    if (stats) this.#watch?.reset();
    if (changed) this.#contents = undefined;
    this.#shard = { stamp, files };
    if (changed || restamped) this.#save();
    return true;
  }

  #list(stats: Stats | null): CachedFile[] {
    const names = stats ? readdirSync(this.place.folder).filter(mayBeBlocker).sort() : [];
    if (names.length > MAX_BLOCKERS) {
      throw new BlockerError("limit_exceeded", `It holds ${names.length} files; the limit is ${MAX_BLOCKERS}.`);
    }
    const known = new Map(this.#shard.files.map((file) => [file.name, file]));
    return names.map((name) => known.get(name) ?? unreadFile(name));
  }

  #save(): void {
    if (this.#watch && this.#blockers.length > 0)
      this.#pendingSave ??= setTimeout(() => this.#saveNow(), SAVE_DELAY_MS).unref();
    else this.#saveNow();
  }

  #saveNow(): void {
    clearTimeout(this.#pendingSave);
    this.#pendingSave = undefined;
    writeShard(this.#cache, this.place.folder, this.#shard);
  }

  #pathOf(name: string): string {
    return this.place.folder + sep + name;
  }
}

function mayBeBlocker(name: string): boolean {
  return /\.md$/i.test(name) && name !== INDEX_FILE && !name.startsWith(".");
}
