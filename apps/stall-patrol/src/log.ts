import { join } from "node:path";
import type { RecordedStall } from "@blocker/schema";
import { appendDurably, type HomePaths } from "@blocker/store";

/** Lines for the log: what appeared, what was done about it or why not, and what went away. */
export function eventsOf(
  before: ReadonlyMap<string, RecordedStall>,
  after: readonly RecordedStall[],
  cleared: readonly string[],
): object[] {
  const changes = after.flatMap(({ key, evidence, repair, digest, outcome, detail, announced, unsent }) => {
    const earlier = before.get(key);
    return [
      earlier?.digest !== digest && { event: earlier ? "changed" : "found", key, evidence, repair },
      earlier?.detail !== detail && { event: outcome, key, detail },
      (announced !== (earlier?.announced ?? null) || Boolean(earlier?.unsent && !unsent)) && {
        event: "announced",
        key,
      },
    ].filter((event) => event !== false);
  });
  return [...changes, ...cleared.map((key) => ({ event: "cleared", key }))];
}

export async function appendToLog(paths: HomePaths, events: readonly object[], at: string): Promise<void> {
  const lines = events.map((event) => `${JSON.stringify({ at, ...event })}\n`);
  if (lines.length > 0) await appendDurably(join(paths.patrol, "log.jsonl"), lines.join(""));
}
