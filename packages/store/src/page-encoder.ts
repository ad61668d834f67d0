import type { Line } from "@blocker/schema";

const LINE_FEED = 0x0a;
const USUAL_LINE_BYTES = 512;
const MOST_BYTES_PER_UNIT = 3;
/** How many lines in a row may have gone since the last version, for the rest still to be found. */
const LOOK_AHEAD = 8;

interface Version {
  lines: readonly Line[];
  /** Where each line starts in `bytes`, and then where the last one ends. */
  starts: number[];
  bytes: Buffer;
}

/**
 * Turns one version of a long page after another into UTF-8. Encoding a megabyte takes longer than a whole claim
 * should, and one change alters few lines, so the others are copied from the version before.
 */
export class PageEncoder {
  #last: Version = { lines: [], starts: [0], bytes: Buffer.alloc(0) };
  #spare: Buffer = Buffer.alloc(0);

  /** The lines, each with a line feed. The bytes hold until the next call. */
  encode(lines: readonly Line[]): Buffer {
    const last = this.#last;
    let bytes = this.#spare;
    const starts = [0];
    let end = 0;
    /** The old lines from `first` up to `next` come just before `end`, and have yet to be copied. */
    let first = 0;
    let next = 0;
    const makeRoom = (size: number): void => {
      if (size <= bytes.length) return;
      // Memory that is never written costs nothing, so it is taken generously.
      const larger = Buffer.allocUnsafe(Math.max(2 * size, lines.length * USUAL_LINE_BYTES));
      bytes.copy(larger, 0, 0, end);
      bytes = larger;
    };
    const copy = (from: number): void => {
      const [start, stop] = [last.starts[first] as number, last.starts[next] as number];
      makeRoom(end);
      if (stop > start) last.bytes.copy(bytes, end - (stop - start), start, stop);
      first = next = from;
    };
    lines.forEach((line) => {
      const old = placeNear(last.lines, line, next);
      if (old !== next) copy(Math.max(old, next));
      if (old < 0) {
        const text = line.toString();
        makeRoom(end + text.length * MOST_BYTES_PER_UNIT + 1);
        end += bytes.write(text, end);
        bytes[end++] = LINE_FEED;
      } else end += (last.starts[++next] as number) - (last.starts[old] as number);
      starts.push(end);
    });
    copy(next);
    this.#spare = last.bytes;
    this.#last = { lines, starts, bytes };
    return bytes.subarray(0, end);
  }
}

function placeNear(lines: readonly Line[], line: Line, from: number): number {
  const end = Math.min(lines.length, from + LOOK_AHEAD);
  for (let place = from; place < end; place++) if (lines[place] === line) return place;
  return -1;
}
