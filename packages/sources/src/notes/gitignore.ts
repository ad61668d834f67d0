import { lstatSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { readText } from "../files.ts";

/** The .gitignore files that apply in a folder, nearest first. */
export interface IgnoreRules {
  /** Their folder relative to the root, ending in `/` unless it is the root. */
  prefix: string;
  patterns: Ignore;
  outer: IgnoreRules | null;
}

/** Patterns become regular expressions, and each further wildcard multiplies the time of a failing match. */
const MAX_WILDCARDS = 3;

/** The rules inside a folder. Ignoring only saves time, so a file that cannot be used just prunes nothing. */
export function rulesInside(path: string, prefix: string, outer: IgnoreRules | null): IgnoreRules | null {
  const file = `${path}/.gitignore`;
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return outer;
    const lines = readText(file)
      .split(/\r?\n/)
      .filter((line) => line.split(/\*+/).length <= MAX_WILDCARDS + 1);
    return { prefix, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines), outer };
  } catch {
    return outer;
  }
}

/** `path` is relative to the root, and ends in `/` for a folder. */
export function isIgnored(rules: IgnoreRules | null, path: string): boolean {
  for (let layer = rules; layer; layer = layer.outer) {
    const { ignored, unignored } = layer.patterns.test(path.slice(layer.prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
