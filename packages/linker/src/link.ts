import { compareText, isOpen } from "@blocker/schema";
import { hintReader } from "./aliases.ts";
import { type Edge, withoutCycles } from "./cycle-guard.ts";
import type { DependencyMap } from "./dependency-map.ts";
import { type Hint, Matcher, type RankedHint } from "./matcher.ts";
import type { Candidate, Linkable } from "./types.ts";
import { alreadyLinked, closesCycle, MAX_HINT_WORDS, type Verdict } from "./verdict.ts";
import { Vocabulary } from "./vocabulary.ts";

export interface LinkOptions {
  aliases?: DependencyMap;
  /** The IDs whose hints are processed. Every open blocker is still a target. */
  only?: ReadonlySet<string>;
}

export interface HintOutcome extends Verdict {
  source: string;
  hint: string;
  /** An alias of the dependency map matched. */
  fromMap: boolean;
  /** The best three open blockers that score at all; ties are in the order of project and ID. */
  candidates: Candidate[];
}

export interface LinkResult {
  /** The new upstream IDs of each blocker that gains any. */
  added: Map<string, string[]>;
  /** By source ID, then in the order that the source lists them. */
  hints: HintOutcome[];
}

/** Finds the blocker that each open blocker's hints speak of. IDs must be unique; their order does not matter. */
export function linkBlockers(blockers: readonly Linkable[], { aliases = [], only }: LinkOptions = {}): LinkResult {
  const sources = blockers
    .filter(
      ({ id, status, dependency_hints }) => dependency_hints.length > 0 && isOpen(status) && (only?.has(id) ?? true),
    )
    .sort((a, b) => compareText(a.id, b.id));
  if (sources.length === 0) return { added: new Map(), hints: [] };

  const vocabulary = new Vocabulary();
  const read = hintReader(aliases);
  const hints = sources.flatMap((source) =>
    source.dependency_hints.map((text): Hint => {
      const { words, fromMap } = read(text);
      return { source, text, words: words.length > MAX_HINT_WORDS ? null : vocabulary.add(words), fromMap };
    }),
  );
  const matcher = new Matcher(blockers, sources, vocabulary);
  const ranked = hints.map((hint) => matcher.rank(hint));
  const added = bySource(withoutCycles(proposals(ranked, matcher), (id) => matcher.upstreamOf(id)));
  return { added, hints: ranked.map((each) => outcomeOf(each, added, matcher)) };
}

/** The strongest come first, so that a cycle loses its weakest edge. */
function proposals(ranked: readonly RankedHint[], matcher: Matcher): Edge[] {
  const edges: (Edge & { score: number })[] = [];
  for (const { hint, candidates, verdict } of ranked) {
    const winner = candidates[0];
    if (!winner || verdict.outcome !== "linked" || matcher.satisfier(hint, hint.source.depends_on_blockers)) continue;
    edges.push({ source: hint.source.id, target: winner.id, score: winner.score });
  }
  return edges.sort((a, b) => b.score - a.score);
}

function bySource(edges: readonly Edge[]): Map<string, string[]> {
  const added = new Map<string, string[]>();
  for (const { source, target } of edges) {
    const targets = added.get(source) ?? [];
    if (!targets.includes(target)) targets.push(target);
    added.set(source, targets);
  }
  return added;
}

/** Judged by the edges as they will be, so that the next run says the same. */
function outcomeOf(
  { hint, candidates, verdict }: RankedHint,
  added: LinkResult["added"],
  matcher: Matcher,
): HintOutcome {
  const { id, depends_on_blockers } = hint.source;
  const satisfier = matcher.satisfier(hint, depends_on_blockers.concat(added.get(id) ?? []));
  const { outcome, target, reason } = settle(verdict, satisfier);
  return { source: id, hint: hint.text, outcome, target, reason, fromMap: hint.fromMap, candidates };
}

function settle(verdict: Verdict, satisfier: Candidate | null): Verdict {
  if (verdict.outcome !== "linked") return satisfier ? alreadyLinked(satisfier) : verdict;
  if (!satisfier) return closesCycle();
  return satisfier.id === verdict.target ? verdict : alreadyLinked(satisfier);
}
