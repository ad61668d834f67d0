import { join } from "node:path";
import { readWorkItems } from "@blocker/sources";
import { missOf, type Pair, searchableOf } from "./duplicates.ts";
import { readJson } from "./read-json.ts";
import { share } from "./score.ts";

/** The report on `similar` for the pairs in `file`, whose projects are subfolders of `folder`. */
export async function scoreDuplicates(folder: string, file: string): Promise<string[]> {
  const pairs = readJson(file, arePairs, 'a list of {"project", "duplicate", "original"}');
  const mistakes: string[] = [];
  const figures: string[] = [];
  let found = 0;
  for (const project of new Set(pairs.map((pair) => pair.project))) {
    const { items, problems } = await readWorkItems(join(folder, project));
    const blockers = items.map((item) => searchableOf(project, item));
    const own = pairs.filter((pair) => pair.project === project);
    const misses = own.flatMap((pair) => missOf(pair, blockers) ?? []);
    const unread = problems.map(({ path, message }) => `problem: ${path}: ${message}`);
    mistakes.push(...[...unread, ...misses].map((line) => `${project}  ${line}`));
    figures.push(`${project}  ${share(own.length - misses.length, own.length)} among ${items.length} items`);
    found += own.length - misses.length;
  }
  return [...mistakes, ...figures, `found  ${share(found, pairs.length)}`];
}

function arePairs(value: unknown): value is Pair[] {
  const keys = ["project", "duplicate", "original"];
  return Array.isArray(value) && value.every((pair) => keys.every((key) => typeof pair?.[key] === "string"));
}
