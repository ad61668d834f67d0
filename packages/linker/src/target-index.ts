import { compareText } from "@blocker/schema";
import { Podium } from "./podium.ts";
import { type Candidate, candidateOf, MAX_ACTION_POINTS, POINTS, scoreOf } from "./score.ts";
import { Shelf } from "./shelf.ts";
import type { Profile, Query } from "./vocabulary.ts";

/**
 * Finds a hint's best targets without scoring them all. Lists of targets are read from the shortest on, and a
 * target that was in none of the earlier lists can earn only the later lists' points, which soon are too few.
 */
export class TargetIndex {
  /** In the order that breaks ties. A target is known by its place here. */
  private readonly targets: Profile[];
  private readonly places = new Map<string, number>();
  private readonly everything: Shelf;
  private readonly byProjectWord = new Map<number, Shelf>();
  private readonly lastSearch: Int32Array;
  private searches = 0;

  constructor(targets: readonly Profile[]) {
    this.targets = targets.toSorted((a, b) => compareText(a.blocker.id, b.blocker.id));
    this.everything = new Shelf(this.targets);
    this.lastSearch = new Int32Array(targets.length);
    this.targets.forEach((target, place) => {
      this.places.set(target.blocker.id, place);
      this.everything.add(place);
      for (const word of target.project) {
        if (!this.byProjectWord.has(word)) this.byProjectWord.set(word, new Shelf(this.targets));
        this.byProjectWord.get(word)?.add(place);
      }
    });
  }

  /** The best `count` targets that score at all, other than `self`, by score and then by ID. */
  best(query: Query, count: number, self: string): Candidate[] {
    const podium = new Podium(count);
    this.lastSearch[this.places.get(self) ?? -1] = ++this.searches;
    const named = query.words
      .map((word) => this.byProjectWord.get(word))
      .filter((shelf) => shelf !== undefined)
      .sort((a, b) => a.members.length - b.members.length);
    named.forEach((shelf, done) => {
      const projectWords = Math.min(named.length - done, shelf.longestName);
      this.search(shelf, POINTS.project * projectWords, query, podium);
    });
    this.search(this.everything, 0, query, podium);
    return podium.entries.map(({ place, score }) => candidateOf(this.targets[place] as Profile, score));
  }

  private search(shelf: Shelf, projectPoints: number, query: Query, podium: Podium): void {
    const lists = shelf.listsFor(query.words);
    const left = { tags: 0, category: 0, action: 0 };
    for (const { field } of lists) left[field] += POINTS[field];
    for (const { field, places } of lists) {
      const ceiling = projectPoints + left.tags + left.category + Math.min(MAX_ACTION_POINTS, left.action);
      this.read(places, ceiling, query, podium);
      left[field] -= POINTS[field];
    }
    this.read(shelf.members, projectPoints, query, podium);
  }

  private read(places: readonly number[], ceiling: number, query: Query, podium: Podium): void {
    for (let step = 0; step < places.length; step++) {
      const place = places[step] as number;
      if (!podium.admits(place, ceiling)) return;
      if (this.lastSearch[place] === this.searches) continue;
      this.lastSearch[place] = this.searches;
      podium.offer(place, scoreOf(query, this.targets[place] as Profile));
    }
  }
}
