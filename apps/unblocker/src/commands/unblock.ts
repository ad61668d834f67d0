import { oneLine } from "@blocker/schema";
import { catalogOptions, define, interruptibly, reply } from "@blocker/terminal";
import type { Command, CommandOptions } from "commander";
import { runUnblocker } from "../run.ts";
import type { UnblockOptions } from "../types.ts";

export function addUnblockCommand(program: Command, settings?: CommandOptions): void {
  const help = {
    summary: "Clear the next blocker with proof, or put it to you",
    details: "It runs the blocker's check, then a playbook that you have allowed, then the agent that you name.",
    examples: ["unblock", "unblock --all --dry-run", "unblock workstream deploy in shop", "unblock --agent claude"],
  };
  define(program, "unblock [scope...]", help, settings)
    .option("--project <name|path>", "only this project")
    .option("--workstream <name>", "only this workstream")
    .option("--all", "go on until nothing more can be done")
    .option("--agent <claude|codex|command>", "let this headless agent try too")
    .option("--timeout <duration>", "the time limit of an agent, or of a playbook's steps (default 15m)")
    .option("--dry-run", "run the checks, say what would be done, and change nothing")
    .action(async (words: string[], flags: UnblockOptions, command: Command) => {
      const onProgress = (message: string): void => void process.stderr.write(`${oneLine(message)}\n`);
      const options = { ...catalogOptions(command), ...flags, words, onProgress };
      const result = await interruptibly((signal) => runUnblocker({ ...options, signal }));
      await reply(command, result, async (safe) => (await import("../text/summary.ts")).summaryText(safe));
    });
}
