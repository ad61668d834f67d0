import { words } from "@blocker/schema";

const STOPWORDS =
  /^(?:a|an|the|on|in|by|with|to|for|of|is|are|was|be|been|at|from|as|and|or|but|it|this|that|these|those|waiting|blocked|needs|need|requires|pending)$/;

/** The words that say what a text is about, in order. */
export function keywords(text: string): string[] {
  return words(text).filter((word) => !STOPWORDS.test(word));
}
