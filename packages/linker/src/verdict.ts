import type { Candidate } from "./types.ts";

export const MIN_SCORE = 5;
const MIN_LEAD = 2;
export const MAX_HINT_WORDS = 200;

export interface Verdict {
  outcome: "linked" | "unresolved" | "dismissed";
  /** The upstream blocker that is linked or was dismissed; null when the hint is unresolved. */
  target: string | null;
  /** Why, as a plain phrase. */
  reason: string;
}

/** What the ranking alone says about a hint. */
export function judge(candidates: readonly Candidate[], isFirstVetoed: () => boolean): Verdict {
  const first = candidates[0];
  const second = candidates[1];
  if (!first) return unresolved("no open blocker matches any of its words");
  const { id, score } = first;
  if (score < MIN_SCORE) return unresolved(`too low: the best match scores ${score}, and a link needs ${MIN_SCORE}`);
  const rival = second && second.score >= MIN_SCORE ? second.score : 0;
  if (score - rival < MIN_LEAD) {
    return unresolved(`too close: the best two score ${score} and ${rival}, and a link needs a lead of ${MIN_LEAD}`);
  }
  if (isFirstVetoed()) {
    return unresolved(
      "vetoed: the best match is in the named project, but its tags and action are about something else",
    );
  }
  const lead = rival ? `ahead of the next at ${rival}` : `and no other reaches ${MIN_SCORE}`;
  return { outcome: "linked", target: id, reason: `the best match scores ${score}, ${lead}` };
}

export function alreadyLinked({ id, score }: Candidate): Verdict {
  return { outcome: "linked", target: id, reason: `a blocker that it depends on matches, with a score of ${score}` };
}

export function dismissed(target: string): Verdict {
  return { outcome: "dismissed", target, reason: "the best match was unlinked by hand" };
}

export function closesCycle(): Verdict {
  return unresolved("would close a cycle: the best match already depends on this blocker");
}

export function tooLong(): Verdict {
  return unresolved(`too long: a hint may have ${MAX_HINT_WORDS} keywords at most`);
}

function unresolved(reason: string): Verdict {
  return { outcome: "unresolved", target: null, reason };
}
