import type { Actor } from "@blocker/claims";
import type { Context } from "../context.ts";
import { categoryNamed } from "../queries/filter.ts";
import type { Changed } from "./commit.ts";
import { actorOf, type Credentials, optionalText, requireOwner } from "./input.ts";
import { makeMove } from "./move.ts";

export function dismiss(context: Context, id: string, options: Credentials & { reason?: string }): Promise<Changed> {
  const actor = ownerActor(context, "dismiss", options);
  return makeMove(context, id, { kind: "dismiss", reason: optionalText(options.reason, "reason") }, actor);
}

export function categorize(context: Context, id: string, category: string, options: Credentials): Promise<Changed> {
  const actor = ownerActor(context, "categorize", options);
  return makeMove(context, id, { kind: "categorize", category: categoryNamed(category) }, actor);
}

/** Either move would let an agent get round a blocker that waits for the owner's word. */
function ownerActor(context: Context, what: string, options: Credentials): Actor {
  requireOwner(context, what);
  return actorOf(context, { ...options, as: options.as ?? "owner" });
}
