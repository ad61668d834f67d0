import { lexicon } from "../language/lexicon.ts";
import type { Setting } from "./rule.ts";

/** How much it tells that work shares a word with a rule. */
export const RARITY = { none: 0, common: 0.2, ours: 0.35, everyday: 0.6, rare: 1 } as const;

/** A word tells less the more often software, or this project in its other statements, has use for it. */
export function rarityOf(term: string, { approved, familiar, recurring, ownName }: Setting): number {
  const { common, everyday, topics } = lexicon();
  if (!term || ownName.has(term) || /^[\d.]+$/.test(term)) return RARITY.none;
  if (common.has(term)) return RARITY.common;
  const isSubject = recurring.has(term) && !topics.has(term);
  if (approved.has(term) || (isSubject && familiar.has(term))) return RARITY.ours;
  return everyday.has(term) || isSubject ? RARITY.everyday : RARITY.rare;
}

/**
 * Whether what work says carries a phrase: one of its rarest words, and two fifths of its weight.
 * A single word that is not rare must be over half of it, and so must several everyday ones that lack the rarest.
 */
export function isEnough(said: number[], whole: number[]): boolean {
  const share = sumOf(said) / sumOf(whole);
  if (Math.max(...said) < Math.max(...whole))
    return share > 0.5 && said.filter((rarity) => rarity >= RARITY.everyday).length > 1;
  return said.length > 1 || said[0] === RARITY.rare ? share >= 0.4 : share > 0.5;
}

export function sumOf(rarities: number[]): number {
  return rarities.reduce((sum, rarity) => sum + rarity, 0);
}
