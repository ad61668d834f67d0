import { dirname } from "node:path";
import type { Catalog } from "@blocker/catalog";
import { timestamp } from "@blocker/schema";
import { readSupervision } from "@blocker/sources";
import type { Action } from "@blocker/watchdog";
import { runTool } from "../run-tool.ts";

const NAME = "stall-patrol";

export interface Hands {
  catalog: Catalog;
  /** The path of the source that the action is for. */
  path: string;
  as: string | undefined;
}

/** What a step did. A `fault` leaves it done, so that it is not taken again, but wanting the owner. */
export interface Done {
  detail: string;
  fault?: boolean;
}

/** Throws when the step was not taken, and may be tried again. */
export async function takeStep(action: Action, hands: Hands): Promise<Done> {
  switch (action.kind) {
    case "release":
      await hands.catalog.release(action.card, { as: NAME, note: "Its holder was silent until the lease ran out." });
      return { detail: "Released the claim." };
    case "resolve":
      await hands.catalog.resolve(action.card, { as: NAME, proof: `Its check passes: ${action.proof}` });
      return { detail: "Resolved it, and told those who waited." };
    case "pointer":
      await wake(action.session, action.prompt, hands);
      return { detail: `Sent ${action.summary}.` };
    case "close":
      await tightbeam(["revoke-assignment", action.card, ...authority(action.owner, hands)], hands);
      return { detail: `Closed ${action.card}.` };
    case "assign":
      return assign(action, hands);
  }
}

async function assign(
  { id, session, owner, item, subject, prompt }: Action & { kind: "assign" },
  hands: Hands,
): Promise<Done> {
  // With its key, a second `assign` opens no second card. `dispatch` would open none the first time.
  const card = [
    "--subject",
    subject,
    "--session",
    session,
    ...(item ? ["--work-item", item] : []),
    "--key",
    `${NAME}:${id}`,
  ];
  await tightbeam(["assign", ...card, ...authority(owner, hands)], hands);
  const opened = await readSupervision(hands.path, session, subject);
  if (prompt) await wake(session, opened ? `${prompt} The new card is ${opened.id}.` : prompt, hands);
  if (!opened)
    return { fault: true, detail: `Tightbeam accepted a card for ${session}, but it is not in the database.` };
  if (opened.due_at === null)
    return { fault: true, detail: `Opened ${opened.id} for ${session}, but it did not come up supervised.` };
  return {
    detail: `Opened ${opened.id} for ${session}; it is supervised, and next due at ${timestamp(opened.due_at)}.`,
  };
}

function wake(session: string, prompt: string, hands: Hands): Promise<void> {
  return tightbeam(["wake", "--session", session, "--prompt", prompt, "--as-process", NAME], hands);
}

/** A process may wake a session, but not open or close a card. */
function authority(owner: string | null, { as }: Hands): string[] {
  if (as) return ["--as", as];
  if (owner) return ["--as-user", owner];
  throw new Error("Its session has no owner to act as. Name a role with --as.");
}

/** It talks to the gateway of the database that was read, and not to that of a session which started the patrol. */
function tightbeam(args: string[], { catalog, path }: Hands): Promise<void> {
  const base = dirname(path);
  const env = {
    ...catalog.context.env,
    TIGHTBEAM_BASE_DIR: base,
    TIGHTBEAM_URL: undefined,
    TIGHTBEAM_TOKEN: undefined,
  };
  return runTool("tightbeam", args, { cwd: base, env });
}
