import type { Token } from "../language/tokens.ts";

/** Alternatives, each a run of words: `passwords or card numbers`. */
export type Slot<W = Token> = W[][];

/** What a clause rules out: in "handlers must not write tokens to logs", all four are filled. */
export interface Shape<W = Token> {
  subject: Slot<W>;
  verb: Slot<W>;
  object: Slot<W>;
  places: Slot<W>[];
  /** It is the removal of the object that is ruled out, as in "never delete entries". */
  protects: boolean;
}

/** A word of a rule. */
export interface Word extends Pick<Token, "term" | "phrase" | "word"> {
  rarity: number;
  /** A product or a proper name that the project does not use. */
  isName: boolean;
}

/** One thing that a statement rules out. */
export interface Ban extends Omit<Shape<Word>, "object"> {
  thing: Word[];
  /** The words of the thing that show that work is about it, rarest first. */
  keys: Word[];
  /** The telling words of all that the statement rules out. */
  company: Word[];
  /** It rules out a whole feature, where a constraint rules out one deed. */
  isFeature: boolean;
}
