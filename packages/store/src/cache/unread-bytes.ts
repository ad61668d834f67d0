import { closeSync, readSync } from "node:fs";

/** What a `Buffer` and `UnreadBytes` have in common. */
export interface Bytes {
  subarray(start?: number, end?: number): Buffer;
  toString(encoding: "utf8", start?: number, end?: number): string;
}

/** After this many parts, reading all of it is quicker. */
const MOST_PARTS = 100;
/** A dropped one is closed only after a collection, which a busy loop that opens many catalogs never waits for. */
const MOST_OPEN = 64;

let openCount = 0;
const openFiles = new FinalizationRegistry(close);

export function mayLeaveOpen(): boolean {
  // Windows does not replace a file that is open.
  return openCount < MOST_OPEN && process.platform !== "win32";
}

function close(descriptor: number): void {
  openCount--;
  closeSync(descriptor);
}

/**
 * The end of an open file that is only ever replaced, never changed. A megabyte of fresh memory costs a millisecond,
 * and most commands want few of these bytes. It closes the file once it has read them all, or is itself dropped.
 */
export class UnreadBytes implements Bytes {
  readonly #descriptor: number;
  readonly #position: number;
  readonly #length: number;
  #whole: Buffer | undefined;
  #parts = 0;

  constructor(descriptor: number, position: number, length: number) {
    this.#descriptor = descriptor;
    this.#position = position;
    this.#length = length;
    openCount++;
    openFiles.register(this, descriptor, this);
  }

  subarray(start = 0, end: number = this.#length): Buffer {
    if (!this.#whole && ++this.#parts > MOST_PARTS) {
      this.#whole = this.#read(0, this.#length);
      openFiles.unregister(this);
      close(this.#descriptor);
    }
    return this.#whole?.subarray(start, end) ?? this.#read(start, end);
  }

  toString(encoding: "utf8", start?: number, end?: number): string {
    return this.#whole?.toString(encoding, start, end) ?? this.subarray(start, end).toString(encoding);
  }

  #read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, bytes.length, this.#position + start));
  }
}
