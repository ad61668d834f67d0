import type { Changed } from "@blocker/catalog";
import { reply } from "@blocker/terminal";
import type { Command } from "commander";

export const loadText = (): Promise<typeof import("../text/changes.ts")> => import("../text/changes.ts");

export function withCredentials(command: Command): Command {
  return command
    .option("--token <token>", "the token from your claim")
    .option("--force", "the owner overrides another's claim; it is logged")
    .option("--as <name>", "your name in the log (BLOCKER_AGENT)");
}

/** Prints a change as `Resolved "the title"`, with what follows from it. */
export function confirm(command: Command, verb: string, changed: Changed): Promise<void> {
  return reply(command, changed, async (safe) => (await loadText()).changedText(verb, safe));
}
