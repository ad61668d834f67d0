import type { Category } from "@blocker/schema";
import type { Classification } from "../classify/classify.ts";

/** A blocker that a model says is in a note. Nothing of it has been checked. */
export interface ClaimedFind {
  /** The note's line that states it. */
  quote: string;
  title: string;
  action: string | null;
  category: Category;
}

/** A find whose quote was in the note: plain, redacted, and classified once, so that later scans need not do it. */
export interface ModelFind extends ClaimedFind, Classification {
  /** As for any entry of a note. It stays the same when a later reading words the find otherwise. */
  key: string;
  line: number;
  /** A hash of that line's words, by which it is found again. */
  mark: string;
}

/** A model's word that one of the rules' findings, numbered from 1, is no blocker. */
export interface ClaimedRejection {
  number: number;
  reason: string;
}

export interface Rejection {
  /** A hash of the finding's key, since its words may hold a secret. */
  mark: string;
  reason: string;
}
