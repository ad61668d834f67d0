import { setTimeout as sleep } from "node:timers/promises";
import { handoffMessage } from "@blocker/render";
import { BlockerError, isOpen, parseDuration, type RankedBlocker, shellWord } from "@blocker/schema";
import { FileWatch, type StoredBlocker } from "@blocker/store";
import { handoffsFor } from "./changes/hand-off.ts";
import type { Context } from "./context.ts";
import { type Found, readAround } from "./lookup.ts";
import type { View } from "./view.ts";

const DEFAULT_TIMEOUT = "30m";
/** A network drive, or a folder that was replaced, sends no events. */
const RECHECK_MS = 5000;
/** Editors and git remove a file for a moment as they replace it. */
const SETTLE_MS = 300;

export interface WaitOptions {
  /** A duration such as `30m`, or milliseconds. */
  timeout?: string | number;
  signal?: AbortSignal;
}

export interface Waited {
  blocker: RankedBlocker;
  outcome: "resolved" | "declined" | "merged" | "withdrawn" | "dismissed" | "stale";
  /** How it ended, with the owner's words and the handoff phrase. */
  message: string;
}

/** Resolves when the blocker is no longer open. An escalation does not end the wait; a deletion fails it. */
export async function wait(
  context: Context,
  name: string,
  { timeout = DEFAULT_TIMEOUT, signal }: WaitOptions,
): Promise<Waited> {
  const deadline = performance.now() + (typeof timeout === "string" ? parseDuration(timeout) : timeout);
  let { view, blocker } = await readAround(context, name, "part");
  const watch = new FileWatch(blocker.path);
  try {
    // The first look comes after the watch has begun, so that no change falls between the two.
    while (isOpen(blocker.status)) {
      ({ view, blocker } = (await lookAgain(context, blocker)) ?? { view, blocker });
      const left = deadline - performance.now();
      if (!isOpen(blocker.status)) break;
      if (left <= 0) throw timedOut(blocker);
      await watch.nextChange(Math.min(left, RECHECK_MS), signal);
    }
  } finally {
    watch.close();
  }
  return ending(view, blocker);
}

/** Null while its file is broken or its project is out of reach, since it may yet come back. */
async function lookAgain(context: Context, blocker: StoredBlocker, settled = false): Promise<Found | null> {
  const { id, project_path } = blocker;
  try {
    return await readAround(context, id, "exact");
  } catch (error) {
    if (!(error instanceof BlockerError) || error.code !== "not_found") return null;
  }
  const { projects } = await context.store.read({ around: [] });
  if (projects.some(({ project, reachable }) => project.path === project_path && !reachable)) return null;
  if (settled)
    throw new BlockerError("not_found", `${id} was deleted during the wait.`, "Report it again if it still stops you.");
  await sleep(SETTLE_MS);
  return lookAgain(context, blocker, true);
}

function ending(view: View, stored: StoredBlocker): Waited {
  const blocker = view.detail(stored);
  const { title, status, superseded_by: heir } = blocker;
  if (status === "resolved") {
    return {
      blocker,
      outcome: blocker.declined ? "declined" : "resolved",
      message: handoffMessage(blocker, handoffsFor(view, stored)),
    };
  }
  if (status === "stale")
    return {
      blocker,
      outcome: "stale",
      message: `"${title}" went stale: its source no longer lists it. Check whether it still stops you.`,
    };
  if (blocker.dismissed)
    return {
      blocker,
      outcome: "dismissed",
      message:
        `The owner dismissed "${title}" as no blocker, so nothing was cleared. ${blocker.resolution ?? ""}`.trim(),
    };
  if (heir)
    return {
      blocker,
      outcome: "merged",
      message: `"${title}" was merged into ${heir}, and is not cleared. Run: blocker wait ${shellWord(heir)}`,
    };
  return { blocker, outcome: "withdrawn", message: `"${title}" was withdrawn. ${blocker.resolution ?? ""}`.trim() };
}

function timedOut(blocker: StoredBlocker): BlockerError {
  const state = blocker.status === "unresolvable" ? "waiting for the owner" : blocker.status;
  return new BlockerError(
    "timeout",
    `"${blocker.read().title}" is still ${state}.`,
    `To go on, run: blocker wait ${shellWord(blocker.id)}`,
  );
}
