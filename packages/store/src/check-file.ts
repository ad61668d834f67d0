import { lstatSync } from "node:fs";
import { crc32 } from "node:zlib";
import { isMissing, problemAt } from "@blocker/schema";
import { type CachedFile, headOf, packRecord } from "./cache/shard.ts";
import { isUnchanged, stampOf } from "./cache/stamp.ts";
import { decode, readBytes } from "./read-file.ts";

/** Loaded when a file first needs it: the YAML parser costs as much as Node's own start. */
let parse: typeof import("./format/index.ts").parseBlockerFile | undefined;

const NO_BYTES = Buffer.alloc(0);

export async function loadParser(): Promise<void> {
  parse = (await import("./format/index.ts")).parseBlockerFile;
}

export function unreadFile(name: string): CachedFile {
  return { name, stamp: null, checksum: -1, content: null, bytes: NO_BYTES, start: 0, end: 0 };
}

/** Compares a file with what is known of it. When its bytes are the same, that is `known` itself, perhaps with a new stamp. */
export function checkFile(path: string, known: CachedFile): CachedFile | "gone" | "needs parser" {
  let file: CachedFile | undefined;
  let isLink = false;
  try {
    const stats = lstatSync(path);
    if (isUnchanged(known.stamp, stats)) return known;
    isLink = stats.isSymbolicLink();
    // A link's own stamp says nothing of its target, so that is read every time.
    const stamp = isLink ? null : stampOf(stats);
    const bytes = readBytes(path);
    const checksum = crc32(bytes);
    if (checksum === known.checksum) return Object.assign(known, { stamp });
    if (!parse) return "needs parser";
    file = { ...unreadFile(known.name), stamp, checksum };
    const blocker = parse(decode(bytes), known.name);
    if (!blocker) return file;
    const record = packRecord(blocker);
    return { ...file, content: headOf(blocker), bytes: record, end: record.length };
  } catch (error) {
    if (isMissing(error) && !isLink) return "gone";
    const content = isMissing(error) ? "It is a symbolic link to nothing." : problemAt(path, error).message;
    return !file && content === known.content ? known : { ...(file ?? unreadFile(known.name)), content };
  }
}
