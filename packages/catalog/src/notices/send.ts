import { hasNoticeChannel } from "@blocker/store";
import type { Context } from "../context.ts";
import type { Noticed } from "./deliver.ts";

/**
 * Tells the owner, in one notice, of all that newly need them. It never rejects. Call it with no writer's lock held.
 * With `backsOff`, a channel that keeps failing is left alone for a while.
 */
export async function sendNotices(context: Context, { backsOff = false } = {}): Promise<Noticed> {
  if (!hasNoticeChannel(context.store.paths)) return { notified: [], warnings: [], problems: [] };
  return (await import("./deliver.ts")).deliver(context, backsOff);
}
