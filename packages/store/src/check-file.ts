import { lstatSync } from "node:fs";
import { sep } from "node:path";
import { crc32 } from "node:zlib";
import { type Blocker, isMissing, problemAt } from "@blocker/schema";
import { newFile } from "./cache/shard.ts";
import { stampOf } from "./cache/stamp.ts";
import type { FolderFile } from "./folder-file.ts";
import { rootOf } from "./paths.ts";
import { decode, readBytes, requireInside } from "./read-file.ts";
import type { Place } from "./stored-blocker.ts";

/** Loaded when a file first needs it: the YAML parser costs as much as Node's own start. */
let parse: typeof import("./format/index.ts").parseBlockerFile | undefined;

const UNREAD = -1;

export async function loadParser(): Promise<void> {
  parse = (await import("./format/index.ts")).parseBlockerFile;
}

/** Compares a file with what is known of it. When its bytes are the same, that is `known` itself, perhaps with a new stamp. */
export function checkFile(
  place: Place,
  name: string,
  known: FolderFile | undefined,
): FolderFile | "gone" | "needs parser" {
  const path = place.folder + sep + name;
  let isLink = false;
  try {
    const stats = lstatSync(path);
    if (known?.isAsStamped(stats)) return known;
    isLink = stats.isSymbolicLink();
    if (isLink) requireInside(rootOf(place.folder), path);
    // A link's own stamp says nothing of its target, so that is read every time.
    const stamp = isLink ? null : stampOf(stats);
    const bytes = readBytes(path);
    const checksum = crc32(bytes);
    if (checksum !== known?.checksum && !parse) return "needs parser";
    const file = checksum === known?.checksum ? known : newFile(place, name, checksum, contentOf(path, name, bytes));
    file.restamp(stamp);
    return file;
  } catch (error) {
    if (isMissing(error) && !isLink) return "gone";
    const problem = isMissing(error) ? "It is a symbolic link to nothing." : problemAt(path, error).message;
    return problem === known?.problem ? known : newFile(place, name, UNREAD, problem);
  }
}

function contentOf(path: string, name: string, bytes: Buffer): Blocker | string | null {
  try {
    return parse?.(decode(bytes), name) ?? null;
  } catch (error) {
    return problemAt(path, error).message;
  }
}
