import { messageOf, type Problem, type RecordedStall } from "@blocker/schema";
import { dueForNotice, excerpt, noticeOf } from "@blocker/watchdog";
import type { PatrolOptions } from "./types.ts";

/** Sends one notice for all that newly need the owner, and marks them. With no channel, the inbox is the notice. */
export async function announce(
  findings: readonly RecordedStall[],
  notify: PatrolOptions["notify"],
  path: string,
): Promise<{ notified: string[]; problems: Problem[] }> {
  const due = dueForNotice(findings);
  try {
    if (due.length > 0) await notify?.({ ...noticeOf(due), findings: due });
  } catch (error) {
    return {
      notified: [],
      problems: [
        { path, message: `The notice was not sent, and the next cycle tries again: ${excerpt(messageOf(error))}` },
      ],
    };
  }
  for (const finding of due) finding.announced = finding.digest;
  return { notified: due.map(({ key }) => key), problems: [] };
}
