import type { Context } from "@blocker/catalog";
import { messageOf, type Problem, type RecordedStall } from "@blocker/schema";
import { dueForNotice, excerpt, noticeOf } from "@blocker/watchdog";
import { runTool } from "./run-tool.ts";
import type { Channel, PatrolOptions } from "./types.ts";

/** A function as it is; else the program that is named, here or in the environment, with the notice on its stdin. */
export function channelOf(notify: PatrolOptions["notify"], { env, cwd }: Context): Channel | undefined {
  const channel = notify || env.BLOCKER_NOTIFY || undefined;
  return typeof channel === "string" ? ({ text }) => runTool(channel, [], { input: `${text}\n`, env, cwd }) : channel;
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
