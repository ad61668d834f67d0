import { BlockerError, type Line, type Problem, type Project, problemAt } from "@blocker/schema";
import { BlockerFolder, type FolderContents } from "./blocker-folder.ts";
import { Cache } from "./cache/cache.ts";
import { Derived } from "./cache/derived.ts";
import { ChangeBell } from "./change-bell.ts";
import { hearPendingEvents } from "./folder-watch.ts";
import { layOut, type ProjectLayout } from "./layout.ts";
import { PageEncoder } from "./page-encoder.ts";
import { type HomePaths, homePaths } from "./paths.ts";
import { type Registry, RegistryReader } from "./registry/read.ts";
import { type ProjectSnapshot, projectSnapshot, type Snapshot, snapshotOf } from "./snapshot.ts";
import type { Place, StoredBlocker } from "./stored-blocker.ts";
import type { Writer } from "./writer.ts";

const DEFAULT_LOCK_TIMEOUT_MS = 15_000;
/** Up to this many files, checking them all is too quick to be worth avoiding. */
const SMALL_CATALOG = 1500;

export interface StoreOptions {
  home: string;
  /** How long a writer waits for another. */
  lockTimeoutMs?: number;
  /** Reads leave even the cache as it is. */
  readOnly?: boolean;
  /** Watch the folders, which makes every read after the first quicker. `close` ends that. */
  watch?: boolean;
}

export interface ReadOptions {
  /** In a large catalog, look for edits in place only in these files. Added, removed and replaced files always show. */
  around?: readonly StoredBlocker[];
  /** A writer has read, and since written only these files. Look at no others, nor at the registry. */
  written?: readonly string[];
  /** Read these projects instead of the registered ones. */
  projects?: readonly Project[];
  /** Every project's index is about to be replaced, which moves its folder's stamp, so the present one is not worth saving. */
  beforeIndexes?: boolean;
}

interface LaidOut {
  layouts: ProjectLayout[];
  problems: Problem[];
}

/**
 * The registry and the blocker files of one home. Readers take no lock.
 *
 * @example
 * const { blockers, problems } = await new Store({ home }).read();
 */
export class Store {
  readonly paths: HomePaths;
  readonly cache: Cache;
  /** It watches, and expects many calls, so work is worth keeping for the next. */
  readonly stays: boolean;
  readonly #lockTimeoutMs: number;
  readonly #bell: ChangeBell | null;
  readonly #derived = new Map<string, Derived<unknown>>();
  readonly #encoders = new Map<string, PageEncoder>();
  readonly #registry: RegistryReader;
  #lastLaidOut: LaidOut | null = null;
  #reads = 0;
  #isWriting = false;
  #folders = new Map<string, BlockerFolder>();
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor({ home, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS, readOnly = false, watch = false }: StoreOptions) {
    this.paths = homePaths(home);
    this.cache = new Cache(this.paths.cache, readOnly, watch);
    this.#registry = new RegistryReader(this.paths.registry, this.cache);
    this.stays = watch;
    this.#lockTimeoutMs = lockTimeoutMs;
    this.#bell = watch ? new ChangeBell(this.paths.supervisor) : null;
  }

  registry(): Promise<Registry> {
    return this.#registry.read();
  }

  async read({ around, written, projects, beforeIndexes }: ReadOptions = {}): Promise<Snapshot> {
    if (this.#bell) await hearPendingEvents();
    this.#reads++;
    const { layouts, problems } = (written && this.#lastLaidOut) || (await this.#layOut(projects));
    const folders = this.#open(layouts.flatMap((layout) => layout.places));
    const isSmall = folders.reduce((files, folder) => files + folder.size, 0) <= SMALL_CATALOG;
    const thorough = !(written || (around && !isSmall)) || folders.every((folder) => folder.isWatched);
    const contents: (FolderContents | Problem)[] = [];
    for (const folder of folders) {
      try {
        if (thorough) await folder.sync(!beforeIndexes);
        else await (written ? folder.syncWritten(written) : folder.syncAround(around ?? []));
        contents.push(folder.contents);
      } catch (error) {
        contents.push(problemAt(folder.place.folder, error));
      }
    }
    const snapshots = layouts.map((layout) => projectSnapshot(layout, contents.splice(0, layout.places.length)));
    this.#saveCache();
    return snapshotOf(snapshots, problems, thorough, this);
  }

  /** What `compute` makes of each of a project's blockers, as JSON values. It runs only for the files that changed. */
  derive<T>(kind: string, { roots, blockers }: ProjectSnapshot, compute: (blocker: StoredBlocker) => T): T[] {
    const key = `${kind} ${roots.join()}`;
    const derived = this.#derived.get(key) ?? new Derived(this.cache, kind, roots.join());
    if (this.stays) this.#derived.set(key, derived);
    const values = derived.of(blockers, compute) as T[];
    this.#saveCache();
    return values;
  }

  /** The bytes of the long page that is about to be written to `path`. They hold until its next version is encoded. */
  encodePage(path: string, lines: readonly Line[]): Uint8Array {
    const encoder = this.#encoders.get(path) ?? new PageEncoder();
    if (this.stays) this.#encoders.set(path, encoder);
    return encoder.encode(lines);
  }

  /** Calls `listener` soon after any process has changed a blocker, the registry or a shared view. It needs `watch`. */
  onChange(listener: () => void): () => void {
    if (!this.#bell) throw new BlockerError("usage", "A store that does not watch cannot tell of changes.");
    // Reading starts the watch on each folder, also on that of a project which has just been added.
    const follow = (): Promise<unknown> => this.read().catch(() => {});
    void follow();
    return this.#bell.listen(() => void follow().then(listener));
  }

  close(): void {
    this.#bell?.close();
    this.#open([]);
    this.cache.flush();
  }

  /**
   * Runs `work` while holding the home's lock and then each project's, so that what it reads
   * stays true until it has written.
   */
  write<T>(work: (writer: Writer) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      const { withWriter } = await import("./locking.ts");
      return withWriter(layOut((await this.registry()).projects), this.#lockTimeoutMs, async (writer) => {
        const result = await work(writer);
        // A folder that cannot be read is named by the next read.
        for (const folder of this.#folders.values()) await folder.settle().catch(() => {});
        return result;
      });
    });
  }

  /** Runs `work` while holding the lock of a folder that we share with other tools. Take it before any other. */
  async guard<T>(folder: string, work: () => Promise<T>): Promise<T> {
    return (await import("./locking.ts")).withPassingLock(folder, this.#lockTimeoutMs, work);
  }

  /** Replaces the registered projects by what `change` makes of them, and returns that. */
  editRegistry(change: (projects: Project[]) => Project[]): Promise<Project[]> {
    return this.#inTurn(async () => {
      const before = (await this.registry()).projects;
      const after = change(structuredClone(before));
      if (JSON.stringify(after) === JSON.stringify(before)) return after;
      await (await import("./registry/edit.ts")).saveRegistry(this.paths.registry, after);
      return after;
    });
  }

  /** Holds the home's lock. Writers of this process queue here, so they go in order and need not poll. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastWrite.then(async () => {
      const { withHomeLock } = await import("./locking.ts");
      return withHomeLock(this.paths.writeLock, this.#lockTimeoutMs, () => {
        this.#isWriting = true;
        return work().finally(() => {
          this.#isWriting = false;
          this.#saveCache();
        });
      });
    });
    this.#lastWrite = turn.catch(() => {});
    return turn;
  }

  async #layOut(projects: readonly Project[] | undefined): Promise<LaidOut> {
    const registry = await this.registry();
    const laidOut = { layouts: layOut(projects ?? registry.projects), problems: registry.problems };
    this.#lastLaidOut = projects ? null : laidOut;
    return laidOut;
  }

  #saveCache(): void {
    if (this.#isWriting) return;
    if (this.stays && this.#reads > 1) this.cache.flushSoon();
    else this.cache.flush();
  }

  #open(places: readonly Place[]): BlockerFolder[] {
    const entries = places.map((place): [string, BlockerFolder] => {
      const key = JSON.stringify(place);
      return [key, this.#folders.get(key) ?? new BlockerFolder(place, this.cache, this.#bell?.ring)];
    });
    const folders = new Map(entries);
    for (const [key, folder] of this.#folders) if (!folders.has(key)) folder.close();
    this.#folders = folders;
    return entries.map(([, folder]) => folder);
  }
}
