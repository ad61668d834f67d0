import { resolve } from "node:path";
import { type Context, registeredAround } from "@blocker/catalog";
import { DAY_MS, type Project, timestamp } from "@blocker/schema";
import { clearWait, readWait, readWaits, realPath, recordWait } from "@blocker/store";
import { eventOf, type HookEvent } from "./event.ts";
import { endsWait, stopOf, waiterOf } from "./waits.ts";

const ABANDONED_MS = 7 * DAY_MS;

/**
 * Takes one hook event, and returns what to tell the agent, if anything. It takes no lock.
 *
 * @example
 * const briefing = await handleHook(openCatalog().context, { hook_event_name: "SessionStart", cwd: "/code/shop" });
 */
export async function handleHook(context: Context, payload: unknown): Promise<string | null> {
  const event = eventOf(payload);
  if (event.session) await trackWait(context, event, event.session);
  const project = event.name === "SessionStart" && (await projectOf(context, event));
  if (!project) return null;
  dropAbandonedWaits(context);
  return (await import("./briefing.ts")).briefing(context, project);
}

/** A session that was killed sends no last event. */
function dropAbandonedWaits({ store: { paths }, now }: Context): void {
  for (const { session, since } of readWaits(paths).waits) {
    if (now().getTime() - Date.parse(since) > ABANDONED_MS) clearWait(paths, session);
  }
}

async function trackWait(context: Context, event: HookEvent, session: string): Promise<void> {
  const { paths } = context.store;
  const standing = readWait(paths, session);
  const stop = stopOf(event);
  if (!stop) {
    if (standing && endsWait(event, standing)) clearWait(paths, session);
    return;
  }
  // A notification repeats, with less detail, what an earlier event has said.
  if (standing && standing.kind !== "failure" && event.name === "Notification") return;
  const project = await projectOf(context, event);
  if (!project) return;
  const cwd = folderOf(context, event);
  recordWait(paths, {
    ...stop,
    agent: event.agent,
    session,
    waiter: waiterOf(event),
    cwd,
    since: timestamp(context.now()),
  });
}

async function projectOf(context: Context, event: HookEvent): Promise<Project | undefined> {
  return registeredAround((await context.store.registry()).projects, folderOf(context, event));
}

function folderOf({ cwd }: Context, event: HookEvent): string {
  return realPath(resolve(cwd, event.cwd ?? "."));
}
