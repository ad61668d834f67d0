import { readSync } from "node:fs";

/** Fewer bytes when the file ends sooner. */
export function readRange(file: number, start: number, end: number): Buffer<ArrayBuffer> {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
}
