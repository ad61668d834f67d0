import { existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { binOf, scrubbedEnv } from "@blocker/testing";
import type { Files, Input } from "./inputs/input.ts";
import { drawItems, type Item, NOW } from "./inputs/items.ts";
import type { Place, Rig } from "./rig.ts";

export function writeFiles(root: string, files: Files): void {
  for (const [name, text] of files) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** One input at one size, in a scratch home. */
export class World {
  readonly rig: Rig;
  readonly input: Input;
  readonly items: Item[];
  readonly home: string;
  /** The folder that holds the projects. */
  readonly root: string;
  readonly projectPaths: string[];
  readonly place: Place;
  readonly #untouched: Item[];

  constructor(rig: Rig, input: Input, seed: number, size: number) {
    this.rig = rig;
    this.input = input;
    this.items = drawItems(seed, size, input.shape);
    this.home = join(rig.folder, "home");
    this.root = join(this.home, "code");
    this.projectPaths = [...new Set(this.items.map((item) => join(this.root, item.project)))];
    this.place = { cwd: this.home, env: { ...scrubbedEnv(this.home), BLOCKER_NOW: NOW.toISOString() } };
    this.#untouched = this.items.filter((item) => item.status === "idle");
  }

  clear(): void {
    // Set aside until the end: ext4 can be slow to create files just after many were deleted.
    if (existsSync(this.home)) renameSync(this.home, join(mkdtempSync(`${this.home}-old-`), "home"));
    mkdirSync(this.home);
  }

  /** Back to projects that no scan has seen. */
  reset(): void {
    this.clear();
    writeFiles(this.root, this.input.files(this.items, this.root));
  }

  /** Runs a command untimed, to prepare for one that is timed. */
  blocker<Answer>(...args: string[]): Answer {
    return JSON.parse(this.rig.timeNode([binOf(), ...args, "--json"], this.place).answer);
  }

  scan(): void {
    this.blocker("scan", ...this.projectPaths);
  }

  /** An idle item that no earlier run was given. */
  take(wanted: (item: Item) => boolean = () => true): Item {
    const index = this.#untouched.findLastIndex(wanted);
    if (index < 0) throw new Error("No idle blocker is left for this run. Give a larger size or fewer runs.");
    return this.#untouched.splice(index, 1)[0] as Item;
  }
}
