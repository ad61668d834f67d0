import { fold } from "../classify/terms.ts";
import { type Entry, isOpen } from "./entry.ts";
import { fieldsOf, valuesOf } from "./fields.ts";
import { REMEDY } from "./state.ts";
import { hintsAtTrouble, saysStopped } from "./wording.ts";

const THEN = /\b(?:was|were|did|had|\w{2,20}ed)\b/;
const UNDER_WAY =
  /ing\b|[🔴🟠🟡⏳⚠]|^(?:applied|submitted|reported|raised|requested|identified|acknowledged|assigned|ordered|sent|fix)\b|(?:prepared|drafted|proposed)\b/iu;
const CHECKED = /^\P{L}*(?:verified|tested|validated)\P{L}*$/iu;
const NOW = /\b(?:is|are|has|have|does|cannot|needs?|must|still)\b/;

/** Leaves out what only the other entries show to be over. That is too little proof to resolve a blocker with. */
export function withoutBygones(entries: Entry[]): Entry[] {
  const isWriteUp = entries.filter(isToldAsSolved).length > Math.max(2, entries.length / 2);
  // Where the open entries say so, a calm status in other words, such as "Green", means something else.
  const marksOpen = entries.some((entry) => entry.state && isOpen(entry) && statusOf(entry));
  const isCalm = (status?: string): boolean =>
    marksOpen && status !== undefined && (CHECKED.test(status) || !(hintsAtTrouble(status) || UNDER_WAY.test(status)));
  return entries.filter((entry) => entry.state || !(isWriteUp || isCalm(statusOf(entry))) || saysStopped(entry.title));
}

function statusOf({ body }: Entry): string | undefined {
  return fieldsOf(body, "status").find(({ kind }) => kind !== "heading")?.value;
}

function isToldAsSolved({ body }: Entry): boolean {
  if (!body.some((block) => REMEDY.test(block.label ?? fold(block.text)))) return false;
  const told = fold(fieldsOf(body, "because").flatMap(valuesOf).join(" "));
  return THEN.test(told) && !NOW.test(told);
}
