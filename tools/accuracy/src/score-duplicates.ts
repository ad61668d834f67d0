import { readFileSync } from "node:fs";
import { join } from "node:path";
import { blockersOf, missOf, type Pair } from "./duplicates.ts";
import { readJson } from "./read-json.ts";
import { share } from "./score.ts";

/** The report on `similar` for the pairs in `file`, whose projects are subfolders of `folder`. */
export function scoreDuplicates(folder: string, file: string): string[] {
  const pairs = readJson(file, arePairs, 'a list of {"project", "duplicate", "original"}');
  const mistakes: string[] = [];
  const figures: string[] = [];
  let found = 0;
  for (const project of new Set(pairs.map((pair) => pair.project))) {
    const jsonl = new TextDecoder().decode(readFileSync(join(folder, project, ".beads", "issues.jsonl")));
    const blockers = blockersOf(project, jsonl);
    const own = pairs.filter((pair) => pair.project === project);
    const misses = own.flatMap((pair) => missOf(pair, blockers) ?? []);
    mistakes.push(...misses.map((line) => `${project}  ${line}`));
    figures.push(`${project}  ${share(own.length - misses.length, own.length)} among ${blockers.length} items`);
    found += own.length - misses.length;
  }
  return [...mistakes, ...figures, `found  ${share(found, pairs.length)}`];
}

function arePairs(value: unknown): value is Pair[] {
  const keys = ["project", "duplicate", "original"];
  return Array.isArray(value) && value.every((pair) => keys.every((key) => typeof pair?.[key] === "string"));
}
