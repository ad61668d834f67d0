import type { DependencyMap } from "./dependency-map.ts";
import { keywords } from "./keywords.ts";

/** A tree of the aliases' words, in which each alias ends at its project's words. */
interface Branch {
  next: Map<string, Branch>;
  project?: string[];
}

export interface Wording {
  words: string[];
  fromMap: boolean;
}

/** Returns a function that gives a hint's keywords, with each alias replaced by its project's name. */
export function hintReader(map: DependencyMap): (hint: string) => Wording {
  const root = treeOf(map);
  return (hint) => {
    const typed = keywords(hint);
    const wording: Wording = { words: [], fromMap: false };
    for (let place = 0; place < typed.length; ) {
      const alias = longestAlias(root, typed, place);
      if (alias) {
        for (const word of alias.project) wording.words.push(word);
        wording.fromMap = true;
        place = alias.end;
      } else wording.words.push(typed[place++] as string);
    }
    return wording;
  };
}

/** Every word by which a blocker could earn points for these hints. */
export function wordsOfHints(hints: readonly string[], map: DependencyMap = []): string[] {
  const read = hintReader(map);
  return hints.flatMap((hint) => read(hint).words);
}

function treeOf(map: DependencyMap): Branch {
  const root: Branch = { next: new Map() };
  for (const { project, aliases } of map) {
    const name = keywords(project);
    for (const alias of aliases) {
      let branch = root;
      for (const word of keywords(alias)) {
        const next: Branch = branch.next.get(word) ?? { next: new Map() };
        branch.next.set(word, next);
        branch = next;
      }
      branch.project ??= name;
    }
  }
  return root;
}

function longestAlias(root: Branch, typed: string[], start: number): { project: string[]; end: number } | null {
  let longest = null;
  let branch: Branch | undefined = root;
  for (let place = start; branch && place < typed.length; place++) {
    branch = branch.next.get(typed[place] as string);
    if (branch?.project) longest = { project: branch.project, end: place + 1 };
  }
  return longest;
}
