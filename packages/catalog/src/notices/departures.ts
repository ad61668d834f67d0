import { type Change, type HomePaths, hasNoticeChannel } from "@blocker/store";
import type { View } from "../view.ts";

/** A blocker may leave the inbox and come back before any sender looks, so the change that takes it out says so. */
export async function noteDepartures(paths: HomePaths, changes: readonly Change[], view: View): Promise<void> {
  const left = changes.flatMap((change) => {
    if ("create" in change || !view.needsYou(change.blocker)) return [];
    const after = view.graph.get(change.blocker.id);
    return after && !view.needsYou(after) ? [after.id] : [];
  });
  if (left.length > 0 && hasNoticeChannel(paths)) (await import("./lazy-ledger.ts")).recordDepartures(paths, left);
}
