import { sumOf } from "./rarity.ts";

/** Points, and how far work earns them. */
export type Clue<Facts extends unknown[]> = [points: number, measure: (...facts: Facts) => number | boolean];

export function pointsFor<Facts extends unknown[]>(clues: Clue<Facts>[], ...facts: Facts): number {
  return sumOf(clues.map(([points, measure]) => points * Number(measure(...facts))));
}
