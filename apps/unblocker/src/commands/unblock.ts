import { constants } from "node:os";
import { oneLine } from "@blocker/schema";
import { catalogOptions, define, reply } from "@blocker/terminal";
import type { Command, CommandOptions } from "commander";
import { runUnblocker } from "../run.ts";
import type { UnblockOptions } from "../types.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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

/** A signal, however often it comes, lets the work end its children and release its claim first. */
async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  };
  // A terminal that has closed must not end the process at its next progress line.
  process.stderr.on("error", () => {});
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
