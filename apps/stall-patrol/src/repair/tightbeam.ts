import { dirname } from "node:path";
import { describeExit, runProcess } from "@blocker/agent";
import { BlockerError, timestamp } from "@blocker/schema";
import { readSupervision } from "@blocker/sources";
import type { Action } from "@blocker/watchdog";
import { type Done, type Hands, NAME } from "./hands.ts";

const TIME_LIMIT_MS = 30_000;

export async function assign(action: Action & { kind: "assign" }, hands: Hands): Promise<Done> {
  const { id, session, owner, item, subject, prompt } = action;
  const card = ["--subject", subject, "--session", session, ...(item ? ["--work-item", item] : [])];
  // With its key, a second `assign` opens no second card. `dispatch` would open none the first time.
  await tightbeam(["assign", ...card, "--key", `${NAME}:${id}`, ...authority(owner, hands)], hands);
  const opened = await readSupervision(hands.path, session, subject);
  const doubt = prompt && (await wake(session, opened ? `${prompt} The new card is ${opened.id}.` : prompt, hands));
  if (!opened)
    return { fault: true, detail: `Tightbeam accepted a card for ${session}, but it is not in the database.` };
  const did = `Opened ${opened.id} for ${session}`;
  if (opened.due_at === null) return { fault: true, detail: `${did}, but it did not come up supervised.` };
  if (doubt) return { ...doubt, detail: `${did}. ${doubt.detail}` };
  return { detail: `${did}; it is supervised, and next due at ${timestamp(opened.due_at)}.` };
}

export function revoke({ card, owner }: Action & { kind: "close" }, hands: Hands): Promise<void> {
  return tightbeam(["revoke-assignment", card, ...authority(owner, hands)], hands);
}

/** Null once it is sent. A fault when that is not known, since Tightbeam would deliver a second one too. */
export async function wake(session: string, prompt: string, hands: Hands): Promise<Done | null> {
  try {
    await tightbeam(["wake", "--session", session, "--prompt", prompt, "--as-process", NAME], hands);
    return null;
  } catch (error) {
    if (!(error instanceof BlockerError) || error.code !== "timeout") throw error;
    return { fault: true, detail: `${error.message} Its wake may have arrived, and is not sent again.` };
  }
}

/** A process may wake a session, but not open or close a card. */
function authority(owner: string | null, { as }: Hands): string[] {
  if (as) return ["--as", as];
  if (owner) return ["--as-user", owner];
  throw new BlockerError("failed", "Its session has no owner to act as. Name a role with --as.");
}

/** It is let finish even when the patrol is stopping, so that its outcome is known. */
async function tightbeam(args: string[], { catalog, path }: Hands): Promise<void> {
  const cwd = dirname(path);
  // It talks to the gateway of the database that was read, and not to that of a session which started the patrol.
  const env = { ...catalog.context.env, TIGHTBEAM_BASE_DIR: cwd, TIGHTBEAM_URL: undefined, TIGHTBEAM_TOKEN: undefined };
  const result = await runProcess(["tightbeam", ...args], { cwd, env, timeoutMs: TIME_LIMIT_MS });
  if (result.code !== 0) throw new BlockerError("failed", describeExit(`tightbeam ${args[0]}`, result));
}
