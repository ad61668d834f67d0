import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type HomePaths, homeTarget, readOptional, writeDerived } from "@blocker/store";
import { diffChars } from "diff";

/**
 * Taking our entries out cannot tell whether an empty file or an empty `"hooks": {}` was there before them.
 * A receipt in the home holds just that difference, and none of the file's other text.
 */
export interface Receipt {
  /** Of the text that is left when our entries are taken out. */
  digest: string;
  /** The text as it was: ranges of what is left, and the characters that are missing between them. */
  pieces: ([start: number, end: number] | string)[];
}

/** Null when taking our entries out gives the original anyway. */
export function receiptFor(original: string | null, stripped: string | null): Receipt | null {
  if (original === null || original === stripped) return null;
  const pieces: Receipt["pieces"] = [];
  let offset = 0;
  for (const { added, removed, value } of diffChars(stripped ?? "", original)) {
    if (!removed) pieces.push(added ? value : [offset, offset + value.length]);
    if (!added) offset += value.length;
  }
  return { digest: digestOf(stripped), pieces };
}

/** The text before setup, unless the file has been edited since. */
export function originalOf(paths: HomePaths, file: string, stripped: string | null): string | null {
  const receipt = readReceipt(pathOf(paths, file));
  if (receipt?.digest !== digestOf(stripped)) return stripped;
  return receipt.pieces.map((piece) => (typeof piece === "string" ? piece : stripped?.slice(...piece))).join("");
}

export function keepReceipt(paths: HomePaths, file: string, receipt: Receipt | null): void {
  if (receipt) writeDerived(homeTarget(pathOf(paths, file)), JSON.stringify(receipt));
  else rmSync(pathOf(paths, file), { force: true });
}

function readReceipt(path: string): Receipt | null {
  try {
    return JSON.parse(readOptional(path) ?? "null");
  } catch {
    // Without it our entries still go; only an empty container may go with them.
    return null;
  }
}

function pathOf({ setupReceipts }: HomePaths, file: string): string {
  return join(setupReceipts, `${digestOf(file)}.json`);
}

function digestOf(text: string | null): string {
  return createHash("sha1").update(JSON.stringify(text)).digest("hex");
}
