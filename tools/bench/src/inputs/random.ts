import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** The same seed gives the same draws on every machine. */
export class Random {
  readonly fraction: () => number;

  constructor(seed: number) {
    const generator = mersenne(seed);
    this.fraction = () => uniformFloat64(generator);
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** As words are used: the choice at rank r comes about 1/r times as often as the first. */
  zipf<T>(choices: readonly T[]): T {
    return choices[Math.floor((choices.length + 1) ** this.fraction()) - 1] as T;
  }
}
