import type { Tunables } from "@blocker/recurrence";
import type { Problem } from "@blocker/schema";
import type { LastScan } from "@blocker/store";
import type { ProjectReading } from "./read-projects.ts";
import type { AgentReport } from "./types.ts";

/** What a scan knows before it plans. */
export interface Run {
  id: string;
  now: Date;
  dryRun: boolean;
  lastScan: LastScan | null;
  readings: ProjectReading[];
  /** Those that belong to no project. */
  problems: Problem[];
  agent: AgentReport | null;
  tunables: Tunables;
  warnings: string[];
}
