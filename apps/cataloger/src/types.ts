import type { CatalogOptions } from "@blocker/catalog";
import type { ScanCounts, ScannedProject } from "@blocker/render";
import type { Handoff, Problem, Totals } from "@blocker/schema";

export interface ScanOptions extends Omit<CatalogOptions, "readOnly" | "watch"> {
  /** Folders to register first. Every registered project is scanned either way. */
  paths?: readonly string[];
  /** Say what would change, and write nothing at all. */
  dryRun?: boolean;
  /** `claude`, `codex` or a command, to read the notes that the rules are unsure of. */
  agent?: string;
  /** The agent's time limit for each note: a duration such as `3m`, or milliseconds. */
  timeout?: string | number;
  /** Ends the agent, and with it the scan. */
  signal?: AbortSignal;
  onProgress?(step: string, done: number, total: number, isSlow?: boolean): void;
}

/** What became of the notes that the rules were unsure of. Notes with the same text count once. */
export interface AgentReport {
  /** In a dry run, those that would be. */
  sent: { path: string; bytes: number }[];
  /** Those of them that got no usable answer. */
  failed: string[];
  /** How many a model had read before. */
  cached: number;
  /** Left for a later scan. */
  waiting: string[];
  too_large: string[];
  /** The most notes in one scan, and the most bytes in each. */
  limits: { notes: number; bytes: number };
}

export interface ScanResult {
  /** Null when there was nothing to scan. */
  run_id: string | null;
  dry_run: boolean;
  registered: number;
  /** Those that were scanned. */
  projects: ScannedProject[];
  totals: Totals;
  /** Some blockers could not be read, so the totals may be too low. */
  partial: boolean;
  changes: { outcome: keyof ScanCounts; id: string; project: string; title: string }[];
  /** Entries of notes that were too doubtful to become blockers. One that a model rejected has its `reason`. */
  doubted: { path: string; line: number | null; title: string; reason?: string }[];
  /** Open blockers whose entry a model has rejected. Only the owner ends them. */
  disputed: { id: string; title: string; reason: string }[];
  /** For those that their source resolved. None in a dry run. */
  handoffs: Handoff[];
  linker: { hints: number; resolved: number; high_leverage: number };
  /** Null when no agent was named. */
  agent: AgentReport | null;
  problems: Problem[];
  /** Settings that could not be used, and handoff notes or notices that could not be delivered. */
  warnings: string[];
  /** The views and the report; null when nothing was written. */
  files: { master_index: string; report: string; status: string; dashboard: string } | null;
}
