import { readFileSync } from "node:fs";
import type { Activity, BlueprintHealth, Problem, ScanStamp } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";
import { homeTarget, writeDerived } from "./write-file.ts";

/** What later commands need to know of the last scan. */
export interface LastScan extends ScanStamp {
  /** When each project was last scanned, by its path. */
  projects: Record<string, ScanStamp>;
  /** What it could not read or write, by project path. */
  problems: Record<string, Problem[]>;
  /** The IDs of the latest runs, so that none is given twice. */
  recentIds: string[];
  /** The latest run that changed nothing. The next such run replaces its report. */
  quietRunId: string | null;
  /** Counted by the scan, because it takes a look at every blocker. */
  activity?: Activity;
  /** By project path, for the projects that have a blueprint status. */
  blueprints?: Record<string, BlueprintHealth>;
  /** How recurring blockers were solved, where only their logs say. */
  loggedFixes?: [id: string, fix: string][];
}

/** Null before the first scan. The file is derived, so a damaged one counts as absent. */
export function readLastScan(paths: HomePaths): LastScan | null {
  try {
    const scan = JSON.parse(readFileSync(paths.lastScan, "utf8")) as LastScan;
    return scan.projects && scan.problems && scan.recentIds ? scan : null;
  } catch {
    return null;
  }
}

export function writeLastScan(paths: HomePaths, scan: LastScan): void {
  writeDerived(homeTarget(paths.lastScan), `${JSON.stringify(scan)}\n`);
}
