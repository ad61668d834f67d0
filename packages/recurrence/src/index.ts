export { type Detection, type DetectOptions, detectRecurrences, type Flag, flagOf } from "./detect.ts";
export type { DetectorMemo } from "./memo.ts";
export { type Match, nearest, nearestToText, type Searchable } from "./nearest.ts";
export type { Detectable } from "./pool.ts";
export { type PairScore, scorePair } from "./score.ts";
export type { Comparable, Signal } from "./terms.ts";
export { DEFAULT_TUNABLES, readTunables, type Tunables } from "./tunables.ts";
