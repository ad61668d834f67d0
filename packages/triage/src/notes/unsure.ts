import { fold, terms } from "../classify/terms.ts";
import { isBlockerFile } from "./candidates.ts";
import type { Entry } from "./entry.ts";
import { type Block, descendants } from "./outline/block.ts";
import { roleOf } from "./sections.ts";
import { isAboutBlockers, isBlank, saysNothing, saysStopped } from "./wording.ts";

const SPEAKS_OF_A_BLOCKER = terms(
  "(blocked|stuck) (on|until), (is|are|remains?) (a |the |still )(* )?(blocker|blocked), (i'm|i am|we're|we are) (blocked|stuck|waiting (on|for))",
);

/** Whether the note speaks of blockers in a way that the rules cannot judge. */
export function isUnsure(file: string, note: Block, entries: Entry[]): boolean {
  const blocks = descendants(note);
  if ([note, ...blocks].some(mixesBlockersIn)) return true;
  if (entries.some(({ state }) => state !== "settled")) return false;
  if (isBlockerFile(file)) return entries.length === 0 && !blocks.some(isDenial) && blocks.some(saysSomething);
  return blocks.some(({ text }) => SPEAKS_OF_A_BLOCKER.occursIn(fold(text)) && saysStopped(text) && !saysNothing(text));
}

function mixesBlockersIn(block: Block): boolean {
  return block.kind === "heading" && roleOf(block.text) === "mixed" && descendants(block).some(saysSomething);
}

function isDenial({ text }: Block): boolean {
  return /\p{L}/u.test(text) && saysNothing(text);
}

function saysSomething({ kind, text }: Block): boolean {
  return kind !== "heading" && !saysNothing(text) && !isBlank(text) && !isAboutBlockers(text);
}
