import { randomBytes } from "node:crypto";
import type { Actor } from "@blocker/claims";
import { BlockerError, DAY_MS, filePrefix, oneLine, parseDuration, redactSecrets } from "@blocker/schema";
import type { Context } from "../context.ts";

const LONGEST_TEXT = 10_000;
const LONGEST_NAME = 200;
const LONGEST_LEASE_MS = 365 * DAY_MS;

/** Who is acting, and by what right. */
export interface Credentials {
  /** The token that `claim` returned. */
  token?: string;
  /** The owner overrides another's claim. It is logged. */
  force?: boolean;
  /** The name for the log. Defaults to `BLOCKER_AGENT`. */
  as?: string;
}

/** A user's words as they are stored: one line, with no secret. */
export function cleanText(text: string | undefined, what: string, limit: number = LONGEST_TEXT): string {
  if (text !== undefined && text.length > limit) {
    throw new BlockerError(
      "limit_exceeded",
      `The ${what} has ${text.length} characters; the limit is ${limit}.`,
      "Put the rest in a file, and name that.",
    );
  }
  const clean = redactSecrets(oneLine(redactSecrets(text ?? "")));
  if (clean === "") throw new BlockerError("usage", `The ${what} is empty.`);
  return clean;
}

export function optionalText(text: string | undefined, what: string): string | undefined {
  return text?.trim() ? cleanText(text, what) : undefined;
}

export function actorOf(
  context: Context,
  { token, force, as }: Credentials,
  fallback = force ? "owner" : "someone",
): Actor {
  if (force) requireOwner(context, "--force");
  const name = cleanText(as ?? (callersVariable(context, "AGENT") || fallback), "name", LONGEST_NAME);
  if (name.toLowerCase() === "owner") requireOwner(context, "that name");
  return { name, token, force };
}

/** One of the `BLOCKER_*` variables that describe the caller. A server's own say nothing about its clients. */
export function callersVariable({ env, remote }: Context, name: string): string | undefined {
  return remote ? undefined : env[`BLOCKER_${name}`];
}

/** Agents and playbook steps that Blocker itself starts have `BLOCKER_AGENT_RUN` set. */
export function requireOwner({ env, agent }: Pick<Context, "env" | "agent">, what: string): void {
  if (!agent && !env.BLOCKER_AGENT_RUN) return;
  throw new BlockerError(
    "owner_only",
    `Only the owner may use ${what}, and this is an agent's run.`,
    "Escalate the blocker instead.",
  );
}

export function newAgentName(now: Date, role = "agent"): string {
  return `${role}-${filePrefix(now)}-${randomBytes(3).toString("hex")}`;
}

export function leaseMsOf(lease: string | number | undefined): number | undefined {
  const length = typeof lease === "string" ? parseDuration(lease) : lease;
  if (length === undefined || (length >= 1000 && length <= LONGEST_LEASE_MS)) return length;
  throw new BlockerError("usage", "A lease lasts from 1 second to 365 days.", "For example: --lease 2h");
}
