import { words } from "@blocker/schema";

/** A note's entry, as a blocker remembers it or a scan sees it. */
export interface Wording {
  title: string;
  detail: string | null;
}

export interface Likeness {
  /** From 0 to 1. */
  score: number;
  /** False when one word swapped for another could have made it a different blocker. */
  certain: boolean;
}

/** A shorter title, such as "API key", may name different things. */
export const FEWEST_TELLING_WORDS = 3;
const MOSTLY_SHARED = 0.7;
const END_OF_LEAD = /[:;,(—–]| - |\. /;

/** Whether two entries of one note are one entry reworded. Null when they are not. */
export function likenessOf(a: Wording, b: Wording): Likeness | null {
  const first = new Set(words(a.title));
  const second = new Set(words(b.title));
  const shared = [...first].filter((word) => second.has(word)).length;
  if (shared === 0) return null;
  const score = shared / (first.size + second.size - shared);
  const onlyGrewOrShrank = shared === Math.min(first.size, second.size) && shared >= FEWEST_TELLING_WORDS;
  if (onlyGrewOrShrank) return { score, certain: true };
  const alike = score >= MOSTLY_SHARED || sameWords(leadOf(a), leadOf(b)) || sameWords(a.detail, b.detail);
  return alike ? { score, certain: false } : null;
}

function leadOf({ title }: Wording): string {
  return title.split(END_OF_LEAD, 1)[0] ?? "";
}

function sameWords(a: string | null, b: string | null): boolean {
  const first = words(a ?? "");
  return first.length >= FEWEST_TELLING_WORDS && first.join(" ") === words(b ?? "").join(" ");
}
