import { Podium } from "./podium.ts";
import { PROJECT_POINTS, type Scorer, scoreOfTally, tallyOf } from "./scorer.ts";
import { ACTION, PROJECT, TAG } from "./vocabulary.ts";

/**
 * Finds a hint's best targets without scoring them all. The lists of its terms are read from the shortest on, and a
 * target that was in none of the earlier lists can earn only the later lists' points, which soon are too few.
 * Each project's targets lie side by side, so a project that the hint names is searched first, as a short range.
 */
export class TargetIndex {
  private readonly scorer: Scorer;
  private readonly targetCount: number;
  /** The places of the targets that have each term, in rising order. */
  private readonly lists: (number[] | undefined)[];
  private readonly lastSearch: Int32Array;
  private searches = 0;

  /** The targets are the scorer's first `targetCount` blockers. */
  constructor(scorer: Scorer, targetCount: number, termCount: number) {
    this.scorer = scorer;
    this.targetCount = targetCount;
    this.lists = new Array(termCount);
    this.lastSearch = new Int32Array(targetCount);
    for (let place = 0; place < targetCount; place++) this.file(place);
  }

  /** The best `count` targets that score at all, other than the one at `self`. */
  best(hint: readonly number[], count: number, self: number): Podium["entries"] {
    const podium = new Podium(count);
    this.scorer.focus(hint);
    this.lastSearch[self] = ++this.searches;
    const names = this.termsOf(hint, PROJECT, PROJECT);
    const terms = this.termsOf(hint, TAG, ACTION);
    for (let done = 0; done < names.length; done++) {
      const named = this.lists[names[done] as number] as number[];
      const first = named[0] as number;
      const last = named.at(-1) as number;
      const projectPoints = PROJECT_POINTS * (names.length - done);
      this.search(terms, first, last, projectPoints, podium);
      this.read(named, first, last, projectPoints, podium);
    }
    this.search(terms, 0, this.targetCount - 1, 0, podium);
    return podium.entries;
  }

  private file(place: number): void {
    const { terms, starts } = this.scorer;
    for (let at = starts[place] as number; at < (starts[place + 1] as number); at++) {
      const term = terms[at] as number;
      const list = this.lists[term];
      if (list) list.push(place);
      else this.lists[term] = [place];
    }
  }

  /** The terms in these fields that some target has, starting with the shortest list for the points at stake. */
  private termsOf(hint: readonly number[], firstField: number, lastField: number): number[] {
    const terms: number[] = [];
    for (let at = 0; at < hint.length; at++) {
      const word = hint[at] as number;
      for (let term = word + firstField; term <= word + lastField; term++) {
        if (!this.lists[term]) continue;
        // Hints are short, and inserting is then several times as fast as `sort`.
        let rank = terms.length;
        for (; rank > 0 && this.costOf(terms[rank - 1] as number) > this.costOf(term); rank--)
          terms[rank] = terms[rank - 1] as number;
        terms[rank] = term;
      }
    }
    return terms;
  }

  private costOf(term: number): number {
    return (this.lists[term] as number[]).length / scoreOfTally(tallyOf(term));
  }

  private search(terms: readonly number[], first: number, last: number, projectPoints: number, podium: Podium): void {
    let left = 0;
    for (let at = 0; at < terms.length; at++) left += tallyOf(terms[at] as number);
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] as number;
      const ceiling = projectPoints + scoreOfTally(left);
      if (!podium.admits(first, ceiling)) return;
      this.read(this.lists[term] as number[], first, last, ceiling, podium);
      left -= tallyOf(term);
    }
  }

  private read(list: readonly number[], first: number, last: number, ceiling: number, podium: Podium): void {
    for (let at = firstAtLeast(list, first); at < list.length; at++) {
      const place = list[at] as number;
      if (place > last || !podium.admits(place, ceiling)) return;
      if (this.lastSearch[place] === this.searches) continue;
      this.lastSearch[place] = this.searches;
      podium.offer(place, this.scorer.scoreOf(place));
    }
  }
}

function firstAtLeast(list: readonly number[], place: number): number {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((list[middle] as number) < place) low = middle + 1;
    else high = middle;
  }
  return low;
}
