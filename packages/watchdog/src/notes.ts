const LONGEST_NOTE = 4000;

const STOPPED =
  /(?<![\w-])(?:blocked|blockers?(?=:)|waiting(?: (?:on|for|until)|(?=[.,:;!]|$))|awaiting|stuck (?:on|at|behind|until)|on hold|(?:cannot|can't|unable to) (?:proceed|continue))(?![\w-])/g;
/** What, just before those words, says that they are not true now. */
const DENIED =
  /(?:\b(?:not|no longer|never|nothing|none|was|were|had been|previously|formerly|if|unless)|n't) (?:\w+ ){0,2}$/;
/** What, just before them, shows that they describe the work's subject: "the blocked state", "while waiting for". */
const DESCRIBES = /\b(?:an?|the|of|for|to|no|where|when|while|whether|that (?:is|are|gets?)) $/;
const FREED =
  /\b(?:unblocked|so (?:i|we) (?:added|used|switched|fixed|changed|moved)|worked around|now (?:resolved|cleared|fixed)|resum(?:ed|ing)|no longer (?:blocked|waiting))\b/;
const STILL_AHEAD = /\b(?:until|once|when|after|to be|to get|be|not) (?:\S+ ){0,4}$/;
const NEEDS = /\b(?:needs?|requires?|depends on|until|pending|paused|parked)\b/i;
const HANDS_OVER =
  /\b(?:hand(?:ed|ing|s)?|handoff|handover|next|over to|pass(?:ed|ing)? (?:\w+ )?to|(?:rout|assign|delegat|transferr)\w*|successor|ready for|continu\w+|will|should|reviewer(?: is|(?=:))|sent (?:\w+ )?to|to review|for review|takes? (?:it )?over|picks? (?:it |this )?up|wake|follow[- ]up|please)\b/i;

/** Whether a note says that its writer is blocked or waiting now. */
export function claimsBlock(note: string): boolean {
  const text = note.slice(0, LONGEST_NOTE).toLowerCase().replaceAll("’", "'");
  const before = (source: string, index: number): string => source.slice(Math.max(0, index - 50), index);
  const claim = [...text.matchAll(STOPPED)].findLast(({ index }) =>
    [DENIED, DESCRIBES].every((pattern) => !pattern.test(before(text, index))),
  );
  if (!claim) return false;
  const rest = text.slice(claim.index + claim[0].length);
  if (/^(?: on| by)?:? (?:no|none|nothing|n\/a)(?: (?:so far|yet|now))? ?(?:[.,;\n]|$)/.test(rest)) return false;
  const freed = FREED.exec(rest);
  return !freed || STILL_AHEAD.test(before(rest, freed.index));
}

/** Whether a note could be the reason for a block that is on record, though it does not say "blocked". */
export function statesNeed(note: string): boolean {
  return NEEDS.test(note.slice(0, LONGEST_NOTE));
}

export function handsOver(note: string): boolean {
  return HANDS_OVER.test(note.slice(0, LONGEST_NOTE));
}

/** The names in a note that `isKnown`. A session's name may hold one space, and the longer reading wins. */
export function namesIn(note: string, isKnown: (name: string) => boolean): string[] {
  const words = note.slice(0, LONGEST_NOTE).match(/[\p{L}\p{N}_]+(?:[:./-][\p{L}\p{N}_]+)*/gu) ?? [];
  const names = new Set<string>();
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    const pair = `${word} ${words[index + 1]}`;
    const name = [pair, word, word.replace(/^(?:agent|role):/, "")].find(isKnown);
    if (name) names.add(name);
    if (name === pair) index++;
  }
  return [...names];
}
