import type { ScanOptions, ScanResult } from "./types.ts";

/**
 * Scans every registered project, and brings the catalog and its views up to date.
 *
 * @example
 * const { totals, problems } = await runCataloger({ paths: ["/code/shop"] });
 */
export async function runCataloger(options: ScanOptions = {}): Promise<ScanResult> {
  // Loaded here, so that a program which only mounts the commands starts quickly.
  return (await import("./scan.ts")).scan(options);
}
