import type { CatalogOptions } from "@blocker/catalog";
import type { ScanCounts, ScannedProject } from "@blocker/render";
import type { Problem, Totals } from "@blocker/schema";

export interface ScanOptions extends Omit<CatalogOptions, "readOnly" | "watch"> {
  /** Folders to register first. Every registered project is scanned either way. */
  paths?: readonly string[];
  /** Say what would change, and write nothing at all. */
  dryRun?: boolean;
  onProgress?(step: string, done: number, total: number): void;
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
  linker: { hints: number; resolved: number; high_leverage: number };
  problems: Problem[];
  /** Settings that could not be used. */
  warnings: string[];
  /** The views and the report; null when nothing was written. */
  files: { master_index: string; report: string; status: string; dashboard: string } | null;
}
