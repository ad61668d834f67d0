import { fold } from "../classify/terms.ts";
import type { Entry } from "./entry.ts";
import { fieldsOf, valuesOf } from "./fields.ts";
import { REMEDY } from "./state.ts";
import { hintsAtTrouble, saysStopped } from "./wording.ts";

const THEN = /\b(?:was|were|did|had|\w{2,20}ed)\b/;
const NOW = /\b(?:is|are|has|have|does|cannot|needs?|must|still)\b/;

/** Leaves out what only the other entries show to be over. That is too little proof to resolve a blocker with. */
export function withoutBygones(entries: Entry[]): Entry[] {
  const isWriteUp = entries.filter(isToldAsSolved).length > Math.max(2, entries.length / 2);
  // Where the open entries say so, a calm status in other words, such as "Verified", means something else.
  const marksOpen = entries.some(
    ({ state, body }) => state && state !== "settled" && fieldsOf(body, "status").length > 0,
  );
  return entries.filter(({ state, title, body }) => {
    const [status] = fieldsOf(body, "status")
      .filter(({ kind }) => kind !== "heading")
      .flatMap(valuesOf);
    return state || saysStopped(title) || !(isWriteUp || (marksOpen && status && !hintsAtTrouble(status)));
  });
}

function isToldAsSolved({ body }: Entry): boolean {
  if (!body.some((block) => REMEDY.test(block.label ?? fold(block.text)))) return false;
  const told = fold(fieldsOf(body, "because").flatMap(valuesOf).join(" "));
  return THEN.test(told) && !NOW.test(told);
}
