import { truncate } from "@blocker/schema";
import { firstSentence, sentences } from "../classify/sentences.ts";
import type { Entry } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import type { Block } from "./outline/block.ts";
import type { FieldKind } from "./vocabulary/fields.ts";
import { isBlank, saysNothing } from "./wording.ts";

export const MAX_FIELD_LENGTH = 500;
const ASK_IN_PROSE =
  /(?:what unblocks it|unblocks with|to unblock|unblock path|needs|action(?: needed| required)?|fix|next step): (.+)/i;
/** `**Background.**` and `**What we saw.**` head their paragraph and are no sentence of it. */
const RUN_IN_LABEL = /^(?:\p{L}+|(?:What|Why|How|Where) [^.]{1,40})\.$/u;
const DEMAND = /^.{0,200}\b(?:ha(?:s|ve) to|must|needs?|please|tell me)\b/i;

export interface Explanation {
  /** What the entry asks for, if it does. */
  ask: string | null;
  /** The ask, else the first sentence of detail. */
  action: string | null;
  /** The reason, without the sentences that the action already holds. */
  because: string | null;
  prose: string[];
}

/** Sorts an entry's sentences into what is asked and why. `blocks` are all those inside it. */
export function explanationOf(entry: Entry, blocks: Block[]): Explanation {
  const prose = sentences([entry.remainder, ...entry.body.flatMap(proseOf)].join("\n"));
  const waits = joined(stated(blocks, "waits"));
  const ask =
    joined(stated(blocks, "ask")) ??
    joined(prose.flatMap((text) => ASK_IN_PROSE.exec(text)?.[1] ?? [])) ??
    (waits && `Waiting on: ${waits}`) ??
    joined([...prose.slice(0, 4), ...entry.body.flatMap(askOfOwner)].filter((text) => DEMAND.test(text)).slice(0, 1));
  const given = stated(blocks, "because").flatMap(sentences);
  const reasons = given.length > 0 ? given : prose.filter((text) => !ASK_IN_PROSE.test(text)).slice(0, 3);
  const action = ask ?? joined(reasons.slice(0, 1));
  const isNew = (text: string): boolean => !action?.includes(withoutListMark(text).slice(0, MAX_FIELD_LENGTH - 1));
  return { ask, action, because: joined(reasons.filter(isNew)), prose };
}

/** The values of the first field of this kind that is filled in. */
export function stated(blocks: Block[], kind: FieldKind): string[] {
  const filled = fieldsOf(blocks, kind).map(valuesOf);
  return filled.find(([first = ""]) => !saysNothing(first) && !isBlank(first)) ?? [];
}

/** Sentences and list items as one line. */
export function joined(parts: string[]): string | null {
  const closed = parts.map((part, index) => {
    if (index === parts.length - 1) return withoutListMark(part);
    return /(?:[.:!?;,。：]|[;,] (?:or|and))$/.test(part) ? part : `${part};`;
  });
  return truncate(closed.join(" "), MAX_FIELD_LENGTH) || null;
}

export function withoutListMark(item: string): string {
  return item.replace(/ ?[;,](?: or| and)?$/, "");
}

/** A status that runs to a sentence tells more than the state. */
function proseOf(block: Block): string[] {
  if (block.kind === "heading" || block.kind === "cell") return [];
  if (fieldKind(block) === null)
    return [block.text.replace(RUN_IN_LABEL.test(block.bold ?? "") ? `${block.bold} ` : "", "")];
  return fieldKind(block) === "status" && block.value.length > 100 ? [block.value] : [];
}

/** `Owner: Sam — needs the board's go-ahead first` says what is to be done, but never why. */
function askOfOwner(block: Block): string[] {
  return fieldKind(block) === "about" ? [firstSentence(block.value)] : [];
}
