import { existsSync } from "node:fs";
import { join } from "node:path";
import { filePrefix } from "@blocker/schema";
import type { HomePaths, LastScan } from "@blocker/store";

const RUN_MARK = "cataloger-";

/** `cataloger-{time}`, with a number after it for a further run in the same second. */
export function newRunId(paths: HomePaths, lastScan: LastScan | null, now: Date): string {
  const base = RUN_MARK + filePrefix(now);
  const used = (lastScan?.recentIds ?? []).filter((id) => id.startsWith(base));
  let number = Math.max(0, ...used.map((id) => Number(id.slice(base.length + 1)) || 1)) + 1;
  const id = (): string => (number === 1 ? base : `${base}-${number}`);
  while (existsSync(reportPath(paths, id()))) number++;
  return id();
}

export function reportPath(paths: HomePaths, runId: string): string {
  return join(paths.reports, `${runId.slice(RUN_MARK.length)}-blocker-catalog-summary.md`);
}
