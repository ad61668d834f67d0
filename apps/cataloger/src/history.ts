import { join } from "node:path";
import { blockersFolder, HISTORY_FILE, readOptional, type Writer } from "@blocker/store";

const RUNS_KEPT = 10;
const RUN_ID = /^cataloger-[\w-]+$/;
const BARE_TIME = /^(\d{4}-\d\d-\d\d)T(\d\d):(\d\d):(\d\d)Z$/;

/** Adds a run to a project's history, oldest first. Other tools write bare times, newest first. */
export function appendHistory(writer: Writer, projectPath: string, runId: string): Promise<void> {
  const path = join(blockersFolder(projectPath), HISTORY_FILE);
  const lines = (readOptional(path) ?? "").split("\n").map((line) => line.trim());
  const times = lines.filter((line) => BARE_TIME.test(line)).sort();
  const runs = [
    ...times.map((time) => time.replace(BARE_TIME, "cataloger-$1-$2-$3-$4Z")),
    ...lines.filter((line) => RUN_ID.test(line)),
    runId,
  ];
  return writer.publishDerived(path, `${runs.slice(-RUNS_KEPT).join("\n")}\n`);
}
