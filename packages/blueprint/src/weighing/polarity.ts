import type { Token } from "../language/tokens.ts";
import { AUXILIARIES, DENYING, JOINERS } from "../vocabulary/words.ts";

/** A word with subject matter, and whether its clause turns it round. */
export interface Marked {
  token: Token;
  /** The nearest word before it that turns things round. */
  cue: Token | null;
  isTurned: boolean;
  /** It is one of the first words after its cue, or after a comma or "or" there. */
  isFocus: boolean;
}

const FOCUS_WORDS = 2;
const ENDS_OBJECT = /^(?:with|to|by|and)$/;

/**
 * Unlike a stance, this takes "delete" and "reject" for deeds like any other, so that "nothing is ever rejected" and
 * "reject late orders" have the same word with opposite signs. Only `DENYING` words and `undoing` ones turn.
 */
export function marksOf(clause: Token[], undoing?: ReadonlySet<string>): Marked[] {
  const marks: Marked[] = [];
  let cue: Token | null = null;
  let isTurned = false;
  let distance = 0;
  for (const token of clause) {
    const { word, term } = token;
    if (DENYING.has(word)) {
      [cue, isTurned, distance] = [token, word === "without" ? !isTurned : true, 0];
      continue;
    }
    // In "no order is rejected" the deed is denied as much as the order.
    if ((JOINERS.has(word) && distance <= FOCUS_WORDS) || (AUXILIARIES.has(word) && cue?.word.startsWith("no")))
      distance = 0;
    if (cue && undoing?.has(cue.word) && distance > 0 && ENDS_OBJECT.test(word)) [cue, isTurned] = [null, false];
    if (term) marks.push({ token, cue, isTurned, isFocus: cue !== null && distance++ < FOCUS_WORDS });
    if (undoing?.has(word) && !token.isThing) [cue, isTurned, distance] = [token, !isTurned, 0];
  }
  return marks;
}
