import type { Category } from "./category.ts";
import type { Problem } from "./errors.ts";

export type SourceKind = "note" | "work-order" | "beads" | "backlog-md";

/** Where an entry stands in a project's own files. */
export interface SourceEntry {
  kind: SourceKind;
  /** The file, relative to the root that was read, with `/` between its parts. */
  file: string;
  line: number | null;
  /** A tracker item's or work order's own ID; null for a note's entry. */
  id: string | null;
  /**
   * Names the entry within its kind, whatever its place, number, state or details:
   * the canonical ID of an item, or the normalized title of a note's entry.
   */
  key: string;
}

/** An open blocker as a source states it. Its text is plain, with secrets redacted. */
export interface Finding extends SourceEntry {
  title: string;
  /** The stated ask, else the first sentence of detail, else the title. */
  action: string;
  because: string | null;
  recommended: string | null;
  where: string | null;
  unblocks: string[];
  category: Category;
  priority: number;
  tags: string[];
  /** What it says it waits on, in its own words, for the linker. */
  hints: string[];
  /** Keys of the items of the same kind that its tracker says it waits on. */
  waitsOn: string[];
  /** A model found it, and `because` is its quote. */
  byModel?: boolean;
  /** Why a model holds that it is no blocker. */
  rejection?: string;
}

/** An entry that its source no longer calls blocked. */
export interface SettledEntry extends SourceEntry {
  /** What the source says, such as `Beads item bd-12 is closed`. */
  proof: string;
}

/** Everything that was read under one root. */
export interface SourceReading {
  findings: Finding[];
  /** Entries of notes that are too doubtful to become blockers. One that already is a blocker stays one. */
  doubted?: Finding[];
  settled: SettledEntry[];
  problems: Problem[];
  /** Files and folders, relative like `file`, that were not read whole. An entry missing from them proves nothing. */
  unreadable: string[];
}
