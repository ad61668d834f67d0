import { readFileSync } from "node:fs";

export interface Usage {
  cpuMs: number;
  peakMb: number;
}

/** What this process has used so far. */
export function usage(): Usage {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, maxRSS starts at the size of the process that this one was forked from.
  const own = process.platform === "linux" && /^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"));
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (own ? Number(own[1]) : maxRSS) / 1024 };
}
