import { oncePerObject } from "@blocker/schema";
import { namesANeed } from "../../classify/category.ts";
import { fold } from "../../classify/terms.ts";
import { blocksIn, type Entry } from "../entry.ts";
import { headlineOf } from "../headline.ts";
import { claims } from "../scope.ts";
import { hasEntryFields } from "../shapes.ts";

/** Whether an entry is a blocker shows well before this. */
const MAX_LENGTH = 2000;

/** All that an entry says, folded. */
export const textOf = oncePerObject((entry: Entry): string => {
  const parts = blocksIn(entry).map(({ text }) => text);
  return fold([entry.title, entry.remainder, ...parts].join("\n").slice(0, MAX_LENGTH));
});

export const isClaiming = oncePerObject(claims);
export const hasNeed = oncePerObject((entry: Entry): boolean => namesANeed(textOf(entry)));

/** The share of a list's entries that say they are stopped, and that name what they need. */
export const sharesOf = oncePerObject((list: Entry[]): { claiming: number; needing: number } => ({
  claiming: list.filter((entry) => isClaiming(entry)).length / list.length,
  needing: list.filter((entry) => hasNeed(entry)).length / list.length,
}));

/** Whether someone gave the entry a state, a marker or an ID. */
export function isMarked({ block, id, state }: Entry): boolean {
  return state !== null || id !== null || headlineOf(block).isAnnounced;
}

/** Whether it has one of those, a number or fields. */
export function hasForm(entry: Entry): boolean {
  return isMarked(entry) || headlineOf(entry.block).isNumbered || hasEntryFields(entry.body);
}
