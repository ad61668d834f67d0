import type { Context } from "@blocker/catalog";
import { messageOf, type Problem, type RecordedStall } from "@blocker/schema";
import { hasNoticeChannel } from "@blocker/store";
import { dueForNotice, excerpt, noticeOf } from "@blocker/watchdog";
import type { Channel } from "./types.ts";

/** The channel in the home's settings, if the owner has set one. */
export function ownersChannel(context: Context): Channel | undefined {
  if (!hasNoticeChannel(context.store.paths)) return undefined;
  return async ({ text }) => (await import("./tell-owner.ts")).tellOwner(context, text);
}

/** Sends one notice for all that newly need the owner, and marks them. With no channel, the inbox is the notice. */
export async function announce(
  findings: readonly RecordedStall[],
  notify: Channel | undefined,
  path: string,
): Promise<{ notified: string[]; problems: Problem[] }> {
  const due = dueForNotice(findings, notify !== undefined);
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
  for (const finding of due) Object.assign(finding, { announced: finding.digest, unsent: !notify });
  return { notified: due.map(({ key }) => key), problems: [] };
}
