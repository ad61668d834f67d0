import type { Corpus } from "./corpus.ts";

/** An inverted index over one group of blockers at a time. Its arrays are reused, as there are many small groups. */
export class Postings {
  /** The places of the blockers that have each term, term by term, in rising order. */
  readonly places: Int32Array;
  readonly starts: Int32Array;
  readonly counts: Int32Array;
  private readonly corpus: Corpus;
  private present: number[] = [];

  constructor(corpus: Corpus) {
    this.corpus = corpus;
    this.places = new Int32Array(corpus.terms.length);
    this.starts = new Int32Array(corpus.fieldOf.length);
    this.counts = new Int32Array(corpus.fieldOf.length);
  }

  load(members: readonly number[]): void {
    for (const term of this.present) this.counts[term] = 0;
    this.present = [];
    for (const place of members) this.count(place);
    // Each list is filled backwards from its end, which leaves `starts` at its start.
    let end = 0;
    for (const term of this.present) {
      end += this.counts[term] as number;
      this.starts[term] = end;
    }
    for (const place of members.toReversed()) this.file(place);
  }

  private count(place: number): void {
    const { corpus, counts } = this;
    for (let at = corpus.start(place); at < corpus.start(place + 1); at++) {
      const term = corpus.terms[at] as number;
      if ((counts[term] as number)++ === 0) this.present.push(term);
    }
  }

  private file(place: number): void {
    const { corpus, starts } = this;
    for (let at = corpus.start(place); at < corpus.start(place + 1); at++) {
      this.places[--(starts[corpus.terms[at] as number] as number)] = place;
    }
  }
}
