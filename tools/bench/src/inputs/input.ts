import type { Item, Shape } from "./items.ts";

/** Paths and their contents. */
export type Files = Iterable<[path: string, text: string]>;

/** What the commands are run on. */
export interface Input {
  name: string;
  /** Paths are relative to `root`, which holds one folder for each project. */
  files(items: Item[], root: string): Files;
  shape?: Shape;
  /** Its number of blockers, whatever sizes are asked for. */
  size?: number;
  /** Left out unless `--full` is given or `--only` names it. */
  slow?: boolean;
  /** Its time limits, as a multiple of the usual ones. */
  allowance?: number;
}
