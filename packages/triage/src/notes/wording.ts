import { namesANeed } from "../classify/category.ts";
import { sentences } from "../classify/sentences.ts";
import { fold } from "../classify/terms.ts";
import type { Block } from "./outline/block.ts";
import { labelOf } from "./outline/lines.ts";
import { NOT_BLOCKING } from "./vocabulary/sections.ts";
import {
  ABOUT_BLOCKERS,
  AS_BEFORE,
  BLANK,
  FOR_NOW,
  HEDGE,
  NOTHING,
  OUTSTANDING,
  OWN_WORK,
  STOPPED,
  TROUBLE,
} from "./vocabulary/wording.ts";

const MENTIONS_BLOCKING = /blo[ckq]|imped|engel|блок|阻|卡点|ブロッ|블로커/i;
const PRECONDITION = /\bmust be (?=.{0,200} before )/;
const GAP = /\[[^[\]]{0,200}\]|<[^<>]{0,200}>|\{[^{}]{0,200}\}\}?/g;

/** `None yet.`, `-`, `No active blockers`. */
export function saysNothing(text: string): boolean {
  const denial = FOR_NOW.removedFrom(fold(text.slice(0, 100)), "").replace(/ {2,}/g, " ");
  return !/\p{L}/u.test(text) || NOTHING.starts(denial.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]{1,12}$/gu, ""));
}

/** `None`, `not at present`: a value that is no more than a denial. */
export function isNone(text: string): boolean {
  return (
    /\p{L}/u.test(text) && saysNothing(text) && (text.length <= 14 || /^none[.;]/i.test(text) || deniesBlockers(text))
  );
}

/** `No blockers today`. */
export function deniesBlockers(text: string): boolean {
  return saysNothing(text) && MENTIONS_BLOCKING.test(text);
}

/** `Same as yesterday`, `unchanged since 10:05`, with no details under it. */
export function refersBack(text: string, details: readonly Block[]): boolean {
  return details.length === 0 && text.length < 40 && !/[(（]/.test(text) && AS_BEFORE.equals(labelOf(text));
}

/** `[Short name]`, `{{blocker}}`, `Blocker title`. */
export function isBlank(text: string): boolean {
  const filled = text.replace(GAP, "");
  const isAllGaps = filled !== text && !/\p{L}/u.test(filled.replace(/\p{L}[\p{L} ]{0,20}:/gu, ""));
  return isAllGaps || BLANK.occursIn(fold(text));
}

/** Whether prose explains the file or instructs its writer. */
export function isAboutBlockers(text: string): boolean {
  return ABOUT_BLOCKERS.occursIn(fold(text.slice(0, 300)).replace(/^\P{L}+/u, ""));
}

/** Whether the text says, as a fact, that something is missing, awaited or stopped. */
export function saysStopped(text: string): boolean {
  if (NOT_BLOCKING.occursIn(fold(text))) return false;
  return sentences(text).some((sentence) => {
    const folded = fold(sentence).replace(/^\[[^\]]{0,40}\]:? |[.。]$/g, "");
    const signal = STOPPED.found(folded)[0] ?? outstandingNeed(folded);
    return signal !== undefined && !isHedged(folded, folded.indexOf(signal)) && !deniesBlockers(sentence);
  });
}

/** Whether the text has any word of a lack, a fault or a need. */
export function hintsAtTrouble(text: string): boolean {
  const folded = fold(text);
  return TROUBLE.occursIn(folded) || STOPPED.occursIn(folded) || OUTSTANDING.occursIn(folded) || namesANeed(folded);
}

/** "If the key is missing" and "The missing index could slow us" tell of what might be. */
function isHedged(folded: string, signalAt: number): boolean {
  const clauseEnd = folded.slice(signalAt).search(/[,;:(—–]| -- | so | and | but | until |$/);
  const isAttribute = /^(?:missing|no) /.test(folded.slice(signalAt));
  return HEDGE.occursIn(folded.slice(0, isAttribute ? signalAt + clauseEnd : signalAt));
}

function outstandingNeed(folded: string): string | undefined {
  const signal = OUTSTANDING.found(folded)[0] ?? PRECONDITION.exec(folded)?.[0];
  return signal !== undefined && !OWN_WORK.occursIn(folded) && namesANeed(folded) ? signal : undefined;
}
