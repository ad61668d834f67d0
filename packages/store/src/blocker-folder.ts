import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { BlockerError, firstWhere, MAX_BLOCKERS, type Problem, unlessMissing } from "@blocker/schema";
import type { Cache } from "./cache/cache.ts";
import { readShard, type Shard, writeShard } from "./cache/shard.ts";
import { isUnchanged, stampOf } from "./cache/stamp.ts";
import { checkFile, loadParser } from "./check-file.ts";
import type { FolderFile } from "./folder-file.ts";
import { FolderWatch } from "./folder-watch.ts";
import { INDEX_FILE, rootOf } from "./paths.ts";
import { requireInside } from "./read-file.ts";
import { type Place, StoredBlocker } from "./stored-blocker.ts";

export interface FolderContents {
  blockers: StoredBlocker[];
  /** The files that should be blockers and cannot be read. */
  problems: Problem[];
}

interface Sync {
  /** Files with a stamp are trusted unless they are among these. A watch knows better. */
  only?: ReadonlySet<string>;
  /** List the folder even if all of those are known. */
  lists?: boolean;
  savesStamp?: boolean;
}

/** One blockers folder, kept in step with the disk by parsing only the files that changed. */
export class BlockerFolder {
  readonly place: Place;
  readonly #cache: Cache;
  readonly #watch: FolderWatch | null;
  #shard: Shard;
  #contents: FolderContents | undefined;
  #allStamped = false;
  #isUnsettled = false;
  /** The last look at it succeeded. Until one does, the shard is only what an earlier process saw. */
  #wasRead = false;

  /** With `onChange`, it watches the folder. */
  constructor(place: Place, cache: Cache, onChange?: () => void) {
    this.place = place;
    this.#cache = cache;
    this.#shard = readShard(cache, place);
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
    const contents: FolderContents = { blockers: [], problems: [] };
    this.#shard.files.forEach((file) => {
      if (file instanceof StoredBlocker) contents.blockers.push(file);
      else if (file.problem)
        contents.problems.push({ path: this.place.folder + sep + file.name, message: file.problem });
    });
    this.#contents = contents;
    return contents;
  }

  /** Checks every file that may have changed. Without `savesStamp`, a new stamp of the folder alone is not saved. */
  async sync(savesStamp = true): Promise<void> {
    this.#wasRead = false;
    while (!this.#trySync({ savesStamp })) await loadParser();
    this.#wasRead = true;
  }

  /** Right after a sync and our own writes under the lock: checks only those files. */
  async syncWritten(paths: readonly string[]): Promise<void> {
    if (!this.#wasRead) return this.sync();
    const names = new Set(paths.filter((path) => dirname(path) === this.place.folder).map((path) => basename(path)));
    if (names.size === 0) return;
    while (!this.#trySync({ only: names })) await loadParser();
    // Unless `settle` follows, the next reader looks at the rest.
    this.#shard.stamp = null;
    this.#isUnsettled = true;
  }

  /**
   * After a writer's last write here, still under its lock: looks for added and removed files and takes the folder's
   * stamp, so that the next command on one blocker need not look at every file.
   */
  async settle(): Promise<void> {
    if (!this.#isUnsettled) return;
    this.#isUnsettled = false;
    while (!this.#trySync({ only: new Set(), lists: true })) await loadParser();
  }

  /** Checks the folder's own stamp and the given files, and every file only if one of those has moved. */
  async syncAround(blockers: readonly StoredBlocker[]): Promise<void> {
    this.#wasRead = false;
    const stats = statSync(this.place.folder, { throwIfNoEntry: false });
    const isCurrent = (blocker: StoredBlocker): boolean => {
      const own = lstatSync(blocker.path, { throwIfNoEntry: false });
      return own !== undefined && blocker.isAsStamped(own);
    };
    const own = blockers.filter((blocker) => blocker.place === this.place);
    const isSame = stats && isUnchanged(this.#shard.stamp, stats) && own.every(isCurrent);
    // A watch starts with one look at every file.
    if (!isSame || this.#watch?.hasStarted === false) await this.sync();
    this.#wasRead = true;
  }

  close(): void {
    this.#watch?.close();
  }

  /** False when the parser is needed first. It never pauses, so two syncs cannot interleave. */
  #trySync({ only, lists = false, savesStamp = true }: Sync): boolean {
    const before = this.#shard;
    const stats = unlessMissing(() => statSync(this.place.folder));
    if (stats) this.#watch?.follow(stats.ino);
    const suspects = stats && (this.#watch ? this.#watch.suspects(stats.ino) : only);
    const sameNames = stats !== null && isUnchanged(before.stamp, stats);
    if (stats && !sameNames) requireInside(rootOf(this.place.folder), this.place.folder);
    const stamp = sameNames ? before.stamp : stats && stampOf(stats);
    if (sameNames && suspects?.size === 0 && this.#allStamped) return true;
    const names = [...(suspects ?? [])].filter(mayBeBlocker);
    const touched = new Set(names.map((name) => this.#fileNamed(name)));
    const isTrusted = (file: FolderFile): boolean => Boolean(suspects) && file.hasStamp && !touched.has(file);
    const knowsNames = sameNames || (suspects && !lists);
    const listed = (knowsNames && this.#filesWith(names)) || this.#list(stats);

    const files: FolderFile[] = [];
    let changed = listed.length !== before.files.length;
    for (let index = 0; index < listed.length; index++) {
      const entry = listed[index] as FolderFile | string;
      const known = typeof entry === "string" ? undefined : entry;
      const file = known && isTrusted(known) ? known : checkFile(this.place, known?.name ?? (entry as string), known);
      if (file === "needs parser") return false;
      if (file !== "gone") files.push(file);
      changed ||= file !== known;
    }
    if (stats) this.#watch?.reset();
    this.#allStamped = Boolean(this.#watch) && files.every((file) => file.hasStamp);
    if (changed) this.#contents = undefined;
    this.#shard = { stamp, files };
    const hasNewStamp = savesStamp && stamp !== before.stamp;
    if (changed || hasNewStamp || files.some(({ table }) => table.restamped)) this.#cache.later(this.#save);
    return true;
  }

  #fileNamed(name: string): FolderFile | undefined {
    const file = this.#shard.files[this.#placeOf(name)];
    return file?.name === name ? file : undefined;
  }

  /** The files are in order of name. */
  #placeOf(name: string): number {
    return firstWhere(this.#shard.files, (one) => one.name >= name);
  }

  /** The known files, and the name among these that is new. Null if several are, or it would pass the limit. */
  #filesWith(names: readonly string[]): (FolderFile | string)[] | null {
    const { files } = this.#shard;
    const [fresh, another] = names.filter((name) => !this.#fileNamed(name));
    if (fresh === undefined) return files;
    if (another !== undefined || files.length >= MAX_BLOCKERS) return null;
    const place = this.#placeOf(fresh);
    return [...files.slice(0, place), fresh, ...files.slice(place)];
  }

  /** The files that are there now; one that is new is only a name. */
  #list(stats: Stats | null): (FolderFile | string)[] {
    const names = stats ? readdirSync(this.place.folder).filter(mayBeBlocker).sort() : [];
    if (names.length > MAX_BLOCKERS) {
      throw new BlockerError("limit_exceeded", `It holds ${names.length} files; the limit is ${MAX_BLOCKERS}.`);
    }
    const known = new Map(this.#shard.files.map((file) => [file.name, file]));
    return names.map((name) => known.get(name) ?? name);
  }

  readonly #save = (): void => writeShard(this.#cache, this.place, this.#shard);
}

function mayBeBlocker(name: string): boolean {
  return /\.md$/i.test(name) && name !== INDEX_FILE && !name.startsWith(".");
}
