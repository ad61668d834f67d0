import { mkdirSync, statSync } from "node:fs";
import { FolderWatch } from "./folder-watch.ts";

/** One change writes several files; those who listen hear of it once. */
const GATHER_MS = 40;

/** Tells listeners that something has changed: a blocker file, or a file in the folder of the registry and status. */
export class ChangeBell {
  readonly #listeners = new Set<() => void>();
  readonly #folder: string;
  readonly #watch: FolderWatch;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    this.#watch = new FolderWatch(folder, this.ring);
  }

  readonly ring = (): void => {
    if (this.#listeners.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      for (const listener of this.#listeners) listener();
    }, GATHER_MS).unref();
  };

  listen(listener: () => void): () => void {
    mkdirSync(this.#folder, { recursive: true });
    this.#watch.follow(statSync(this.#folder).ino);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#watch.close();
  }
}
