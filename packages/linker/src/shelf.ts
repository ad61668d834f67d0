import { POINTS } from "./score.ts";
import type { Profile } from "./vocabulary.ts";

const FIELDS = ["tags", "category", "action"] as const;

/** The places, in rising order, of the targets that have one word in one field. */
interface List {
  field: (typeof FIELDS)[number];
  places: number[];
}

/** An inverted index over some of the targets, built when it is first asked. */
export class Shelf {
  readonly members: number[] = [];
  /** The most words that the name of any member's project has. */
  longestName = 0;
  private readonly targets: readonly Profile[];
  private lists: Map<number, List[]> | undefined;

  constructor(targets: readonly Profile[]) {
    this.targets = targets;
  }

  add(place: number): void {
    this.members.push(place);
    this.longestName = Math.max(this.longestName, (this.targets[place] as Profile).project.length);
  }

  /** The lists of these words, starting with those that are shortest for the points at stake. */
  listsFor(words: readonly number[]): List[] {
    this.lists ??= this.invert();
    const found: List[] = [];
    for (const word of words) found.push(...(this.lists.get(word) ?? []));
    return found.sort((a, b) => a.places.length * POINTS[b.field] - b.places.length * POINTS[a.field]);
  }

  private invert(): Map<number, List[]> {
    const lists = new Map<number, List[]>();
    for (const field of FIELDS) {
      for (const place of this.members) {
        for (const word of (this.targets[place] as Profile)[field]) {
          const known = lists.get(word);
          const last = known?.at(-1);
          if (last?.field === field) last.places.push(place);
          else lists.set(word, [...(known ?? []), { field, places: [place] }]);
        }
      }
    }
    return lists;
  }
}
