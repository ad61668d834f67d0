import { isOpen } from "@blocker/schema";
import { type Candidate, candidateOf, isVetoed, type Linkable, MIN_SCORE, scoreOf } from "./score.ts";
import { TargetIndex } from "./target-index.ts";
import { dismissed, judge, type Verdict } from "./verdict.ts";
import { type Profile, Query, type Vocabulary } from "./vocabulary.ts";

const CANDIDATES = 3;

/** A hint, with the numbers of its words. */
export interface Hint {
  source: Linkable;
  text: string;
  words: number[];
  fromMap: boolean;
}

/** Compares hints with the blockers of one catalog. */
export class Matcher {
  private readonly blockers = new Map<string, Linkable>();
  private readonly profiles = new Map<string, Profile>();
  private readonly vocabulary: Vocabulary;
  private readonly query: Query;
  private readonly index: TargetIndex;

  constructor(blockers: readonly Linkable[], vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.query = new Query(vocabulary);
    blockers.forEach((blocker) => {
      this.blockers.set(blocker.id, blocker);
      if (isOpen(blocker.status)) this.profiles.set(blocker.id, vocabulary.profileOf(blocker));
    });
    this.index = new TargetIndex([...this.profiles.values()]);
  }

  upstreamOf(id: string): readonly string[] {
    return this.blockers.get(id)?.depends_on_blockers ?? [];
  }

  /** The hint's best open targets, and whether one of them wins. */
  rank({ source, words }: Hint): { candidates: Candidate[]; verdict: Verdict } {
    const query = this.query.load(words);
    const candidates = this.index.best(query, CANDIDATES, source.id);
    const verdict = judge(query, candidates, candidates[0] && this.profileOf(candidates[0].id));
    const isUnlinked = verdict.target !== null && source.unlinked_blockers?.includes(verdict.target);
    return { candidates, verdict: verdict.target !== null && isUnlinked ? dismissed(verdict.target) : verdict };
  }

  /** The best of `upstream`, whatever its status, that passes the threshold and the veto. */
  satisfier({ source, words }: Hint, upstream: readonly string[]): Candidate | null {
    let best: Candidate | null = null;
    for (const id of upstream) {
      const target = id === source.id ? undefined : this.profileOf(id);
      if (!target) continue;
      const score = scoreOf(this.query.load(words), target);
      const isBetter = !best || score > best.score || (score === best.score && id < best.id);
      if (isBetter && score >= MIN_SCORE && !isVetoed(this.query, target)) best = candidateOf(target, score);
    }
    return best;
  }

  private profileOf(id: string): Profile | undefined {
    const blocker = this.blockers.get(id);
    if (blocker && !this.profiles.has(id)) this.profiles.set(id, this.vocabulary.profileOf(blocker));
    return this.profiles.get(id);
  }
}
