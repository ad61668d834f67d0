export { Comparison, type Match, type Searchable, type Sketched, sketchOf } from "./comparison.ts";
export { type Detection, type DetectOptions, detectRecurrences, type Flag } from "./detect.ts";
export type { DetectorMemo } from "./memo.ts";
export { nearest, nearestToText } from "./nearest.ts";
export type { Detectable } from "./pool.ts";
export { type PairScore, scorePair } from "./score.ts";
export { type Sketch, wordFinder } from "./sketch.ts";
export type { Comparable, Signal } from "./terms.ts";
export { DEFAULT_TUNABLES, readTunables, type Tunables } from "./tunables.ts";
