import type { Input } from "./inputs/input.ts";
import type { Requests, Via } from "./interfaces/index.ts";
import type { World } from "./world.ts";

/** One run: what to ask through each interface, and how to tell that the answer is right. */
export interface Step extends Partial<Requests> {
  check(answer: never): boolean;
}

/** The most that may be taken, in multiples of `node -e 0`, by number of blockers. */
export type Limits = Record<number, number>;

export interface Operation {
  name: string;
  /** The interfaces to time it through, each with its limits. */
  via: Partial<Record<Via, Limits>>;
  /** A limit on the clock at 10,000 blockers, for what a person waits for. */
  limitMs?: number;
  /** The command's peak memory allowed at 10,000 blockers, if not that of an everyday one. */
  memoryMb?: number;
  /** Called before every run, untimed, so it may also prepare the world. */
  step(world: World): Step | Promise<Step>;
}

/** The default export of each file in `suites/`. Its operations share one world for each input and size. */
export interface Suite {
  inputs: Input[];
  /** Makes the world ready. By default, its files are written and scanned. */
  setUp?(world: World): void;
  operations: Operation[];
}
