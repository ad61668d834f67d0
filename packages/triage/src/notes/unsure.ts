import { fold, terms } from "../classify/terms.ts";
import { isBlockerFile, tellsOfWork } from "./candidates.ts";
import { blocksIn, type Entry, isOpen } from "./entry.ts";
import { type Block, descendants } from "./outline/block.ts";
import { roleOf, roleOfTitle } from "./sections.ts";
import { hasEntryFields } from "./shapes.ts";
import { isAboutBlockers, isBlank, saysNothing, saysStopped } from "./wording.ts";

const SPEAKS_OF_A_BLOCKER = terms(
  "(blocked|stuck) (on|until), (is|are|remains?) (a |the |still )(* )?(blocker|blocked), (i'm|i am|we're|we are) (blocked|stuck|waiting (on|for))",
);
const SPEAKS_OF_CLOSING = terms("resolved, unblocked, superseded, no longer, (is|are|was|were) (now )?(fixed|done)");

/** Whether the note speaks of blockers in a way that the rules cannot judge. */
export function isUnsure(file: string, note: Block, entries: Entry[]): boolean {
  const blocks = descendants(note);
  const open = entries.filter(isOpen);
  if ([note, ...blocks].some((block) => isUnreadSection(block, entries.length)) || open.some(isDoubtful)) return true;
  if (open.length > 0) return false;
  if (tellsOfWork(file) && outside(entries, blocks).some(tellsOfAStop)) return true;
  if (isBlockerFile(file) && entries.length === 0 && !blocks.some(isDenial)) return blocks.some(saysSomething);
  return blocks.some(({ text }) => SPEAKS_OF_A_BLOCKER.occursIn(fold(text)) && saysStopped(text) && !saysNothing(text));
}

/** The blocks that are no part of any entry. */
function outside(entries: Entry[], blocks: Block[]): Block[] {
  const parts = entries.flatMap((entry) => [entry.block, ...blocksIn(entry)]);
  const lines = new Set(parts.map(({ line }) => line));
  return blocks.filter(({ line }) => !lines.has(line));
}

function tellsOfAStop({ text }: Block): boolean {
  return saysStopped(text) && !saysNothing(text) && !isAboutBlockers(text) && roleOfTitle(text) === null;
}

/** Only its place makes it a blocker, or it may have been closed in prose. */
function isDoubtful({ block, body, title, state }: Entry): boolean {
  if (state !== null) return false;
  const text = [block.text, title, ...body.map((part) => part.text)].join("\n");
  return SPEAKS_OF_CLOSING.occursIn(fold(text)) || !(hasEntryFields(body) || saysStopped(text));
}

/** A section that mixes blockers with concerns, or one of blockers in a note where no entry was found. */
function isUnreadSection(block: Block, entryCount: number): boolean {
  const role = block.kind === "heading" ? roleOf(block) : null;
  const isUnread = role === "blockers" && entryCount === 0 && !descendants(block).some(isDenial);
  return (role === "mixed" || isUnread) && descendants(block).some(saysSomething);
}

function isDenial({ text }: Block): boolean {
  return /\p{L}/u.test(text) && saysNothing(text);
}

function saysSomething({ kind, text }: Block): boolean {
  return kind !== "heading" && !saysNothing(text) && !isBlank(text) && !isAboutBlockers(text);
}
