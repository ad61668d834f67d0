import { overlapPoints, WEIGHTS } from "./score.ts";
import { type Comparable, termsOf } from "./terms.ts";

/** The signals that the inverted index holds. Project and category divide the blockers into groups instead. */
export const FIELDS = ["where", "tags", "title", "action"] as const;
export const FIELD_WEIGHTS = FIELDS.map((field) => WEIGHTS[field]);

/** Every blocker's terms as numbers in one flat array, so that a pair is scored without hashing or allocating. */
export class Corpus {
  readonly projects: Int32Array;
  readonly categories: Int32Array;
  /** Blocker by blocker and field by field, each term once. */
  readonly terms: Int32Array;
  /** The index in `FIELDS` of each term. */
  readonly fieldOf: number[] = [];
  private readonly starts: Int32Array;
  private readonly isFocused: Uint8Array;
  private focused = 0;

  constructor(blockers: readonly Comparable[]) {
    this.projects = numbered(blockers.map(({ project_path }) => project_path));
    this.categories = numbered(blockers.map(({ category }) => category));
    this.starts = new Int32Array(blockers.length * FIELDS.length + 1);
    const dictionaries = FIELDS.map(() => new Map<string, number>());
    const lastUser: number[] = [];
    const terms: number[] = [];
    blockers.forEach((blocker, place) => {
      const texts = termsOf(blocker);
      FIELDS.forEach((name, field) => {
        const dictionary = dictionaries[field] as Map<string, number>;
        for (const text of texts[name]) {
          let term = dictionary.get(text);
          if (term === undefined) {
            term = this.fieldOf.push(field) - 1;
            dictionary.set(text, term);
          }
          if (lastUser[term] !== place) terms.push(term);
          lastUser[term] = place;
        }
        this.starts[place * FIELDS.length + field + 1] = terms.length;
      });
    });
    this.terms = new Int32Array(terms);
    this.isFocused = new Uint8Array(this.fieldOf.length);
  }

  /** Where a blocker's field starts in `terms`. It ends where the next field, or the next blocker, starts. */
  start(place: number, field = 0): number {
    return this.starts[place * FIELDS.length + field] as number;
  }

  size(place: number, field: number): number {
    return this.start(place, field + 1) - this.start(place, field);
  }

  /** Chooses the blocker that others are compared with. */
  focus(place: number): void {
    this.mark(this.focused, 0);
    this.mark(place, 1);
    this.focused = place;
  }

  /** What the four fields earn. */
  pointsOf(place: number): number {
    let points = 0;
    for (let field = 0; field < FIELDS.length; field++) {
      const start = this.start(place, field);
      const end = this.start(place, field + 1);
      let shared = 0;
      for (let at = start; at < end; at++) shared += this.isFocused[this.terms[at] as number] as number;
      const union = this.size(this.focused, field) + end - start - shared;
      points += overlapPoints(FIELD_WEIGHTS[field] as number, shared, union);
    }
    return points;
  }

  private mark(place: number, value: number): void {
    for (let at = this.start(place); at < this.start(place + 1); at++) this.isFocused[this.terms[at] as number] = value;
  }
}

/** Equal texts get equal numbers. */
function numbered(texts: readonly string[]): Int32Array {
  const numbers = new Map<string, number>();
  return Int32Array.from(texts, (text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1);
}
