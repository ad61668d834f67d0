import { EventEmitter, once } from "node:events";
import { type FSWatcher, watch } from "node:fs";
import { basename, dirname } from "node:path";

/** Notices changes to one file. It watches the folder, since every write replaces the file. */
export class FileWatch {
  readonly #events = new EventEmitter();
  #watcher: FSWatcher | undefined;
  #changed = false;

  constructor(path: string) {
    const notice = (): void => {
      this.#changed = true;
      this.#events.emit("change");
    };
    try {
      this.#watcher = watch(dirname(path), (_, name) => {
        if (name === null || name === basename(path)) notice();
      }).on("error", notice);
    } catch {
      // With no watches left, or no folder, the caller's time limit still brings it back to look.
    }
  }

  /** Resolves when the file has changed since the last call, or after `limitMs`. */
  async nextChange(limitMs: number, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const timer = setTimeout(() => this.#events.emit("change"), limitMs);
    try {
      if (!this.#changed) await once(this.#events, "change", { signal });
    } finally {
      clearTimeout(timer);
      this.#changed = false;
    }
  }

  close(): void {
    this.#watcher?.close();
  }
}
