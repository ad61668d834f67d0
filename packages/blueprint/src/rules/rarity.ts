import { lexicon } from "../language/lexicon.ts";
import type { Setting } from "./rule.ts";

/** How much it tells that work shares a word with a rule. */
export const RARITY = { none: 0, common: 0.2, ours: 0.35, everyday: 0.6, rare: 1 } as const;

/** Of a phrase's weight, how much work must say. */
const LEAST_SHARE = 0.4;

/** A word tells less the more often software, or this project in its other statements, has use for it. */
export function rarityOf(term: string, { approved, recurring, ownName }: Setting): number {
  const { common, everyday, topics } = lexicon();
  if (!term || ownName.has(term) || /^\d/.test(term)) return RARITY.none;
  if (common.has(term)) return RARITY.common;
  if (approved.has(term)) return RARITY.ours;
  return everyday.has(term) || (recurring.has(term) && !topics.has(term)) ? RARITY.everyday : RARITY.rare;
}

/** Whether the words that work says carry enough of a whole phrase. */
export function isEnough(said: number[], whole: Iterable<number>): boolean {
  return sumOf(said) >= LEAST_SHARE * sumOf(whole);
}

export function sumOf(rarities: Iterable<number>): number {
  let sum = 0;
  for (const rarity of rarities) sum += rarity;
  return sum;
}
