import { type FSWatcher, statfsSync, watch } from "node:fs";
import { basename } from "node:path";

/** ext4, Btrfs, XFS, tmpfs, overlayfs, ZFS and F2FS. A network or virtual drive changes without telling the kernel. */
const LOCAL_FILE_SYSTEMS = new Set([0xef53, 0x9123683e, 0x58465342, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010]);
/** The kernel drops events past 16,384 in its queue, which all our watches share, and Node does not tell us. */
const FLOOD = 4000;

let eventsInThisTurn = 0;
let floods = 0;

/**
 * Linux queues an event before the write that causes it returns. So after one look at that queue,
 * the watches know of every change made so far.
 */
export async function hearPendingEvents(): Promise<void> {
  // The first may run before the event loop next polls; the second cannot.
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
}

/** Learns from the kernel which files of a folder have changed, so that the others need no look. It keeps no process alive. */
export class FolderWatch {
  /** Whether it hears of every change at once. */
  isReliable = false;
  /** Whether `follow` was ever called. */
  hasStarted = false;
  readonly #folder: string;
  readonly #onEvent: (name: string) => void;
  #watcher: FSWatcher | null = null;
  #inode = -1;
  #floods = 0;
  #touched = new Set<string>();

  constructor(folder: string, onEvent: (name: string) => void) {
    this.#folder = folder;
    this.#onEvent = onEvent;
  }

  /** The names that were touched since `reset`, or null when any may have been. */
  suspects(inode: number): ReadonlySet<string> | null {
    return this.isReliable && this.#inode === inode && this.#floods === floods ? this.#touched : null;
  }

  /** Starts watching the folder that now has this path, before its files are looked at. */
  follow(inode: number): void {
    if (this.#watcher && this.#inode === inode) return;
    this.close();
    this.hasStarted = true;
    try {
      this.#watcher = watch(this.#folder, { persistent: false }, (_, name) => this.#hear(name)).on("error", () =>
        this.close(),
      );
      this.#inode = inode;
    } catch {
      // With no watches left, every file is looked at each time.
    }
  }

  /** Every suspect has been looked at. */
  reset(): void {
    this.#touched.clear();
    this.#floods = floods;
    this.isReliable ||=
      this.#watcher !== null && process.platform === "linux" && LOCAL_FILE_SYSTEMS.has(statfsSync(this.#folder).type);
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = null;
    this.isReliable = false;
  }

  #hear(name: string | null): void {
    if (eventsInThisTurn++ === 0) setImmediate(() => (eventsInThisTurn = 0)).unref();
    if (eventsInThisTurn === FLOOD) floods++;
    // An event on the folder itself: it was moved or deleted, and its inode may be used again.
    if (name === null || name === basename(this.#folder)) this.close();
    else if (this.isReliable && this.#touched.add(name).size > FLOOD) this.isReliable = false;
    this.#onEvent(name ?? "");
  }
}
