import { closeSync, mkdirSync, openSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";

/** A chunk's text, and the code that V8 made of it. */
export interface Compiled {
  source: string;
  code: Buffer;
}

type Contents = Record<string, [start: number, codeBytes: number, sourceBytes: number, checksum: number]>;

const LENGTH_BYTES = 4;

/**
 * The compiled chunks in one file, since a command loads dozens and opening two files for each takes milliseconds.
 * It starts with the length of its table of contents. Whatever is missing, cut short or damaged reads as absent.
 */
export class CompiledChunks {
  readonly #path: string;
  #descriptor = -1;
  #contents: Contents = {};
  #bodyStart = 0;

  constructor(path: string) {
    this.#path = path;
    try {
      this.#descriptor = openSync(path, "r");
      const length = this.#read(0, LENGTH_BYTES).readUInt32LE();
      this.#contents = JSON.parse(this.#read(LENGTH_BYTES, length).toString()) ?? {};
      this.#bodyStart = LENGTH_BYTES + length;
    } catch {
      // The chunks are compiled afresh.
    }
  }

  get(name: string): Compiled | null {
    const place = this.#contents[name];
    if (!place) return null;
    try {
      const [start, codeBytes, sourceBytes, checksum] = place;
      const bytes = this.#read(this.#bodyStart + start, codeBytes + sourceBytes);
      // V8 does not check the code that it is given, and crashes on a damaged one.
      if (crc32(bytes) !== checksum) return null;
      return { code: bytes.subarray(0, codeBytes), source: bytes.toString("utf8", codeBytes) };
    } catch {
      return null;
    }
  }

  /** Adds chunks to those that it holds, as its last act. `compile` runs only if the file can be written. */
  save(compile: () => ReadonlyMap<string, Compiled>): void {
    const draft = `${this.#path}.${process.pid}`;
    mkdirSync(dirname(draft), { recursive: true });
    try {
      writeFileSync(draft, "");
      writeFileSync(draft, this.#bytesWith(compile()));
      // Windows does not replace a file that is open.
      if (this.#descriptor >= 0) closeSync(this.#descriptor);
      renameSync(draft, this.#path);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  #bytesWith(fresh: ReadonlyMap<string, Compiled>): Buffer {
    const contents: Contents = {};
    const body: Buffer[] = [];
    let start = 0;
    for (const name of new Set([...Object.keys(this.#contents), ...fresh.keys()])) {
      const chunk = fresh.get(name) ?? this.get(name);
      if (!chunk) continue;
      const source = Buffer.from(chunk.source);
      contents[name] = [start, chunk.code.length, source.length, crc32(source, crc32(chunk.code))];
      body.push(chunk.code, source);
      start += chunk.code.length + source.length;
    }
    const table = Buffer.from(JSON.stringify(contents));
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32LE(table.length);
    return Buffer.concat([length, table, ...body]);
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, length, position));
  }
}
