import type { Entrant } from "./pool.ts";
import { type Limits, NOBODY, Race } from "./race.ts";

/** Raise it whenever a pair of blockers could score differently than before. */
const VERSION = 1;

/** How a race ended, with places in `prints`: nothing reached the threshold, a winner, or a leader and a rival. */
type Result = [] | [points: number, leader: number] | [points: number, leader: number, rival: number];

/** What one detection leaves for the next. It is plain JSON, and holds none of the blockers' text. */
export interface DetectorMemo extends Limits {
  version: number;
  /** A fingerprint of each blocker in the pool. */
  prints: number[];
  /** Beside each print; 0 where there was no race. */
  results: (Result | 0)[];
}

export interface Recollection {
  /** The races, by subject, that stand unless a newcomer changes them. */
  races: (Race | undefined)[];
  /** The places of the blockers that are new or have changed. */
  newcomers: number[];
}

export function memoOf(pool: readonly Entrant[], races: readonly Race[], limits: Limits): DetectorMemo {
  const results = new Array<Result | 0>(pool.length).fill(0);
  races.forEach(({ subject, points, leader, rival }) => {
    if (leader === NOBODY) results[subject] = [];
    else results[subject] = rival === NOBODY ? [points, leader] : [points, leader, rival];
  });
  return { version: VERSION, ...limits, prints: pool.map(({ print }) => print), results };
}

/** A race is kept when its subject, its leader and its rival are all unchanged. */
export function recall(memo: DetectorMemo | undefined, pool: readonly Entrant[], limits: Limits): Recollection {
  const { prints, results } = memo && fits(memo, limits) ? memo : { prints: [], results: [] };
  const oldPlaces = new Map<number, number>();
  prints.forEach((print, place) => {
    oldPlaces.set(print, place);
  });
  const newPlaces = new Array<number | undefined>(prints.length);
  const newcomers: number[] = [];
  pool.forEach(({ print }, place) => {
    const oldPlace = oldPlaces.get(print);
    if (oldPlace === undefined) newcomers.push(place);
    else newPlaces[oldPlace] = place;
  });
  const races = new Array<Race | undefined>(pool.length);
  results.forEach((result, oldPlace) => {
    const subject = newPlaces[oldPlace];
    if (subject !== undefined && Array.isArray(result))
      races[subject] = resume(new Race(subject, limits), result, newPlaces);
  });
  return { races, newcomers };
}

function resume(race: Race, result: Result, newPlaces: readonly (number | undefined)[]): Race | undefined {
  if (result.length === 0) return race;
  const leader = newPlaces[result[1]];
  const rival = result.length === 2 ? NOBODY : newPlaces[result[2]];
  if (leader === undefined || rival === undefined) return undefined;
  race.settle(leader, result[0], rival);
  return race;
}

/** The memo comes from a file, which another version may have written. */
function fits(memo: DetectorMemo, { threshold, margin }: Limits): boolean {
  const isWhole = Array.isArray(memo.prints) && Array.isArray(memo.results);
  return isWhole && memo.version === VERSION && memo.threshold === threshold && memo.margin === margin;
}
