import type { ScanResult } from "../types.ts";
import { agentText } from "./agent.ts";

/** The fixed lines that `blocker-cataloger` ends with, for agents and scripts to read. */
export function runSummary(result: ScanResult): string {
  const { run_id, projects, registered, totals, linker, files, problems, warnings } = result;
  const counts = (["idle", "claimed", "in_progress", "resolved", "unresolvable", "stale", "total"] as const).map(
    (status) => `${status}=${totals[status]}`,
  );
  const hasNotes = projects.length < registered || problems.length + warnings.length > 0;
  return [
    ...(result.agent ? [agentText(result)] : []),
    "Blocker Cataloger run complete.",
    `Run ID: ${run_id}`,
    `Projects scanned: ${projects.length} of ${registered}`,
    `Master totals: ${counts.join(" ")}`,
    `User attention needed: ${totals.unresolvable}`,
    `High-leverage blockers: ${linker.high_leverage} (linker resolved ${linker.resolved}/${linker.hints} hints)`,
    `Master index: ${files?.master_index}`,
    `Full report: ${files?.report}`,
    `Supervisor status: ${files?.status}`,
    `Live dashboard: ${files?.dashboard}`,
    ...(hasNotes ? ["Notes recorded: see report for details."] : []),
  ].join("\n");
}
