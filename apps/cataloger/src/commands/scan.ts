import { catalogOptions, define, interruptibly, progressLine, reply } from "@blocker/terminal";
import type { Command, CommandOptions } from "commander";
import { runCataloger } from "../run.ts";
import type { ScanOptions, ScanResult } from "../types.ts";

/** Adds `scan`. Each program has its own way to `describe` a finished run to a person. */
export function addScanCommand(
  program: Command,
  describe: (result: ScanResult, command: Command) => Promise<string>,
  settings?: CommandOptions,
): void {
  const help = {
    summary: "Find what is blocked in every project",
    details: "It registers the given folders first, and changes no file of yours.",
    examples: ["scan ~/code/*", "scan", "scan ~/code/shop --dry-run", "scan --agent claude"],
  };
  define(program, "scan [folder...]", help, settings)
    .option("--agent <claude|codex|command>", "let this headless agent read the notes that the rules are unsure of")
    .option("--timeout <duration>", "the agent's time limit for each note (default 3m)")
    .option("--dry-run", "say what would change and what an agent would be sent, and write nothing")
    .action(async (paths: string[], flags: Pick<ScanOptions, "dryRun" | "agent" | "timeout">, command: Command) => {
      const progress = progressLine();
      const options = { ...catalogOptions(command), ...flags, paths, onProgress: progress.update };
      const scanning =
        flags.agent === undefined
          ? runCataloger(options)
          : interruptibly((signal) => runCataloger({ ...options, signal }));
      const result = await scanning.finally(progress.clear);
      await reply(command, result, async (safe) =>
        safe.files ? describe(safe, command) : (await import("../text/unwritten.ts")).unwrittenText(safe),
      );
    });
}
