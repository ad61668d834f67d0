import { compareText, isDismissed, isOpen } from "@blocker/schema";
import { Scorer } from "./scorer.ts";
import { TargetIndex } from "./target-index.ts";
import type { Candidate, Linkable } from "./types.ts";
import { dismissed, judge, MIN_SCORE, tooLong, type Verdict } from "./verdict.ts";
import type { Vocabulary } from "./vocabulary.ts";

const CANDIDATES = 3;

/** A hint, with the numbers of its words. */
export interface Hint {
  source: Linkable;
  text: string;
  /** Null when there are too many. */
  words: number[] | null;
  fromMap: boolean;
}

export interface RankedHint {
  hint: Hint;
  candidates: Candidate[];
  /** What the ranking says, before the edges are looked at. */
  verdict: Verdict;
}

/** Compares hints with the blockers of one catalog. */
export class Matcher {
  /** The open ones first, in the order that breaks ties. */
  private readonly blockers: Linkable[];
  private readonly places = new Map<string, number>();
  private readonly scorer: Scorer;
  private readonly index: TargetIndex;

  constructor(blockers: readonly Linkable[], sources: readonly Linkable[], vocabulary: Vocabulary) {
    const open = blockers.filter(({ status }) => isOpen(status)).sort(byProjectAndId);
    const closed = blockers.filter(({ status }) => !isOpen(status));
    const upstream = new Set(sources.flatMap((source) => source.depends_on_blockers));
    // A closed blocker is scored only to see whether it satisfies a hint of one that depends on it.
    const scored = open.concat(closed.filter(({ id }) => upstream.has(id)));
    this.blockers = scored.concat(closed.filter(({ id }) => !upstream.has(id)));
    this.blockers.forEach(({ id }, place) => {
      this.places.set(id, place);
    });
    this.scorer = new Scorer(scored, vocabulary);
    this.index = new TargetIndex(this.scorer, open.length, vocabulary.termCount);
  }

  upstreamOf(id: string): readonly string[] {
    const place = this.places.get(id);
    return place === undefined ? [] : (this.blockers[place] as Linkable).depends_on_blockers;
  }

  rank(hint: Hint): RankedHint {
    if (!hint.words) return { hint, candidates: [], verdict: tooLong() };
    const best = this.index.best(hint.words, CANDIDATES, this.places.get(hint.source.id) as number);
    const candidates = best.map(({ place, score }) => this.candidateAt(place, score));
    const verdict = judge(candidates, () => best[0] !== undefined && this.scorer.isVetoed(best[0].place));
    const { target } = verdict;
    const isUnlinked = target !== null && hint.source.unlinked_blockers?.includes(target);
    return { hint, candidates, verdict: isUnlinked ? dismissed(target) : verdict };
  }

  /** The best of `upstream`, whatever its status, that passes the threshold and the veto. A dismissed one never does. */
  satisfier({ source, words }: Hint, upstream: readonly string[]): Candidate | null {
    if (!words) return null;
    let best: Candidate | null = null;
    upstream.forEach((id) => {
      const place = this.places.get(id);
      if (place === undefined || id === source.id || isDismissed(this.blockers[place] as Linkable)) return;
      this.scorer.focus(words);
      const score = this.scorer.scoreOf(place);
      const isBetter = !best || score > best.score || (score === best.score && id < best.id);
      if (isBetter && score >= MIN_SCORE && !this.scorer.isVetoed(place)) best = this.candidateAt(place, score);
    });
    return best;
  }

  private candidateAt(place: number, score: number): Candidate {
    const { id, project } = this.blockers[place] as Linkable;
    return { id, project, score };
  }
}

function byProjectAndId(a: Linkable, b: Linkable): number {
  return a.project === b.project ? compareText(a.id, b.id) : compareText(a.project, b.project);
}
