import { type Corpus, FIELD_WEIGHTS, FIELDS } from "./corpus.ts";
import { overlapPoints, WEIGHTS } from "./score.ts";

/** A mask has 32 bits, so from 0 to 32 of them can differ. */
const COUNTS = 33;

/**
 * Passes over most of a list of blockers without scoring them. Each field of each blocker has a mask, with one bit
 * per term. Terms share bits, so only a bit that one mask has and the other lacks proves anything.
 */
export class Masks {
  private readonly corpus: Corpus;
  private readonly masks: Int32Array;
  /** By field and size. */
  private readonly tables: Uint8Array[] = [];
  /** The tables of the focused blocker's fields. */
  private readonly losses: Uint8Array[] = [];
  private focused = 0;
  /** What a copy of the focused blocker would earn. */
  private fullPoints = 0;

  constructor(corpus: Corpus) {
    const { terms, fieldOf, projects } = corpus;
    const seen = FIELDS.map(() => 0);
    const bits = fieldOf.map((field) => 1 << (seen[field] as number)++);
    this.corpus = corpus;
    this.masks = new Int32Array(projects.length * FIELDS.length);
    for (let place = 0; place < projects.length; place++) {
      for (let at = corpus.start(place); at < corpus.start(place + 1); at++) {
        const term = terms[at] as number;
        (this.masks[place * FIELDS.length + (fieldOf[term] as number)] as number) |= bits[term] as number;
      }
    }
  }

  /** Chooses the blocker that others are compared with. */
  focus(place: number): void {
    this.focused = place;
    this.fullPoints = 0;
    for (let field = 0; field < FIELDS.length; field++) {
      const size = this.corpus.size(place, field);
      const key = size * FIELDS.length + field;
      const weight = size > 0 ? (FIELD_WEIGHTS[field] as number) : 0;
      this.fullPoints += weight;
      this.tables[key] ??= lossTable(weight, size);
      this.losses[field] = this.tables[key];
    }
  }

  /** The first index from `start` on whose blocker's four fields may earn `points`, or `end`. */
  next(places: Int32Array, start: number, end: number, points: number): number {
    const { masks } = this;
    const ours = this.focused * FIELDS.length;
    // Written out field by field, since a large catalog spends most of its detection in this loop.
    const where = masks[ours] as number;
    const tags = masks[ours + 1] as number;
    const title = masks[ours + 2] as number;
    const action = masks[ours + 3] as number;
    const tagsTable = this.losses[1] as Uint8Array;
    const titleTable = this.losses[2] as Uint8Array;
    const actionTable = this.losses[3] as Uint8Array;
    const allowance = this.fullPoints - points;
    for (let at = start; at < end; at++) {
      const theirs = (places[at] as number) * FIELDS.length;
      let spare = where & ~(masks[theirs] as number) ? allowance - WEIGHTS.where : allowance;
      if (spare < 0) continue;
      spare -= lossOf(tagsTable, tags, masks[theirs + 1] as number);
      if (spare < 0) continue;
      spare -= lossOf(actionTable, action, masks[theirs + 3] as number);
      if (spare >= 0 && spare >= lossOf(titleTable, title, masks[theirs + 2] as number)) return at;
    }
    return end;
  }
}

/** The least that a field of `size` terms loses, by how many of them the other lacks and how many more it has. */
function lossTable(weight: number, size: number): Uint8Array {
  const table = new Uint8Array(COUNTS * COUNTS);
  for (let lacking = 0; lacking <= Math.min(size, COUNTS - 1); lacking++) {
    for (let more = 0; more < COUNTS; more++) {
      table[lacking * COUNTS + more] = weight - overlapPoints(weight, size - lacking, size + more);
    }
  }
  return table;
}

function lossOf(table: Uint8Array, ours: number, theirs: number): number {
  return table[bitCount(ours & ~theirs) * COUNTS + bitCount(theirs & ~ours)] as number;
}

function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
