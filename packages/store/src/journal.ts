import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { MEGABYTE, redactSecrets, timestamp, unlessMissing } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";
import { readOptional } from "./read-file.ts";
import { appendDurably, flushFolder, homeTarget, writeDurably } from "./write-file.ts";

/** One line of the journal: a file's whole text after a change. */
export interface JournalEntry {
  at: string;
  path: string;
  text: string;
}

const SMALLEST_TO_COMPACT = 4 * MEGABYTE;
const BLOCK_BYTES = 64 * 1024;
/** The first line of a compacted journal, which says how large it then was. */
const HEADER = /^\{"compacted_bytes":(\d+)\}/;

/** Keeps a copy of changed files in the home, out of reach of `git clean`. The caller holds the home's lock. */
export async function recordInJournal(paths: HomePaths, files: readonly string[], now: Date): Promise<void> {
  const entries = files.map(
    (path): JournalEntry => ({ at: timestamp(now), path, text: redactSecrets(readOptional(path) ?? "") }),
  );
  await appendDurably(paths.journal, entries.map(lineOf).join(""));
  if (hasDoubled(paths.journal)) await compactJournal(paths);
}

/** Each whole entry, oldest first, without holding the journal in memory. */
export function* readJournal({ journal }: HomePaths): Generator<JournalEntry> {
  let line = "";
  for (const block of blocksOf(journal)) {
    const [rest = "", ...starts] = block.split("\n");
    line += rest;
    for (const start of starts) {
      yield* entryIn(line);
      line = start;
    }
  }
  yield* entryIn(line);
}

/** Keeps only the latest entry of each file, and none of the `forgotten`. The caller holds the home's lock. */
export async function compactJournal(paths: HomePaths, forgotten: readonly string[] = []): Promise<void> {
  const latest = new Map<string, { position: number; bytes: number }>();
  let position = 0;
  for (const entry of readJournal(paths))
    latest.set(entry.path, { position: position++, bytes: Buffer.byteLength(lineOf(entry)) });
  for (const path of forgotten) latest.delete(path);

  function* lines(): Generator<string> {
    yield JSON.stringify({ compacted_bytes: [...latest.values()].reduce((sum, { bytes }) => sum + bytes, 0) });
    let current = 0;
    for (const entry of readJournal(paths)) {
      if (latest.get(entry.path)?.position === current) yield lineOf(entry);
      current++;
    }
  }
  const target = homeTarget(paths.journal);
  await writeDurably(target, lines());
  await flushFolder(dirname(target));
}

/** Each entry starts its own line, so one that a crash cut short spoils no other. */
function lineOf(entry: JournalEntry): string {
  return `\n${JSON.stringify(entry)}`;
}

/** None for a torn line, and for a file that was gone before it could be copied. */
function entryIn(line: string): JournalEntry[] {
  try {
    const entry = JSON.parse(line) as JournalEntry;
    return [entry.at, entry.path, entry.text].every((field) => typeof field === "string" && field !== "")
      ? [entry]
      : [];
  } catch {
    return [];
  }
}

/** Compacting only then keeps its cost in proportion to what was added. */
function hasDoubled(path: string): boolean {
  const { size } = statSync(path);
  if (size < SMALLEST_TO_COMPACT) return false;
  const [head = ""] = blocksOf(path);
  return size > 2 * Number(HEADER.exec(head)?.[1] ?? 0);
}

function* blocksOf(path: string): Generator<string> {
  const descriptor = unlessMissing(() => openSync(path, "r"));
  if (descriptor === null) return;
  try {
    const buffer = Buffer.alloc(BLOCK_BYTES);
    const decoder = new StringDecoder();
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield decoder.write(buffer.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}
