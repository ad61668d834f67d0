import { hintReader } from "./aliases.ts";
import type { DependencyMap } from "./dependency-map.ts";
import { Scorer } from "./scorer.ts";
import type { Linkable } from "./types.ts";
import { MIN_SCORE } from "./verdict.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The blockers with a hint that `target` could win. Only their links can change when it is added to a catalog. */
export function mayWaitOn<T extends Pick<Linkable, "dependency_hints">>(
  target: Linkable,
  blockers: readonly T[],
  aliases: DependencyMap = [],
): T[] {
  const vocabulary = new Vocabulary();
  const read = hintReader(aliases);
  const hints = blockers.map((blocker) => blocker.dependency_hints.map((text) => vocabulary.add(read(text).words)));
  const scorer = new Scorer([target], vocabulary);
  const couldWin = (words: number[]): boolean => {
    scorer.focus(words);
    return scorer.scoreOf(0) >= MIN_SCORE && !scorer.isVetoed(0);
  };
  return blockers.filter((_, place) => hints[place]?.some(couldWin));
}
