import type { CatalogOptions } from "@blocker/catalog";
import type { Problem, RecordedStall, StallClass, StallSource } from "@blocker/schema";
import type { CriticalPath, Wait } from "@blocker/watchdog";

export interface Notice {
  title: string;
  /** The whole message, title included. */
  text: string;
  findings: RecordedStall[];
}

/** Sends one notice to the owner. If it throws, the next cycle tries again. */
export type Channel = (notice: Notice) => Promise<void>;

export interface PatrolOptions extends CatalogOptions {
  /** Tightbeam's `state.db`. */
  tightbeam?: string;
  /** Folders to read in place of Claude Code's and Codex's own. */
  transcripts?: string[];
  /** Snapshot files of other orchestrators. */
  snapshot?: string[];
  /** A duration, or milliseconds, that replaces each source's limit of silence. */
  quietAfter?: string | number;
  /** The caller runs the patrol this often. It sets `next_in_ms`, and when the patrol counts as overdue. */
  every?: string | number;
  /** Carries repairs out, rather than only recording them. */
  repair?: boolean;
  /** The Tightbeam role that opens and closes cards. By default, the holder's owner does. */
  as?: string;
  /** The verdicts that mean a review failed. */
  failingVerdicts?: string[];
  /** Gets each notice of stalls, in place of the channel in the home's settings. */
  notify?: Channel;
  signal?: AbortSignal;
}

export interface SourceReport {
  id: string;
  kind: StallSource;
  path: string;
  state: "read" | "partial" | "unreadable";
  cards: number;
  clear: StallClass[];
  not_observable: StallClass[];
}

export interface PatrolResult {
  ran_at: string;
  findings: RecordedStall[];
  /** Classes with no finding, which some source shows and no unread source could hide. */
  clear: StallClass[];
  /** The classes that are neither found nor clear. */
  not_observable: StallClass[];
  /** The longest of `critical_paths`. */
  critical_path: CriticalPath | null;
  /** One for each source that has any. */
  critical_paths: CriticalPath[];
  /** The keys announced in this cycle. */
  notified: string[];
  /** The keys that appeared, and those that went away, in this cycle. */
  found: string[];
  cleared: string[];
  waits: Wait[];
  /** How many findings have a repair that `--repair` would carry out. */
  repairable: number;
  sources: SourceReport[];
  problems: Problem[];
  /** How long to pause before the next cycle; null without `every`. */
  next_in_ms: number | null;
  guide: string;
}
