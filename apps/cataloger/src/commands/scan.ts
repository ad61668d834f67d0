import { catalogOptions, define, progressLine, reply } from "@blocker/terminal";
import type { Command, CommandOptions } from "commander";
import { runCataloger } from "../run.ts";
import type { ScanResult } from "../types.ts";

/** Adds `scan`. Each program has its own way to `describe` a finished run to a person. */
export function addScanCommand(
  program: Command,
  describe: (result: ScanResult, command: Command) => Promise<string>,
  settings?: CommandOptions,
): void {
  const help = {
    summary: "Find what is blocked in every project",
    details: "It registers the given folders first, and changes no file of yours.",
    examples: ["scan ~/code/*", "scan", "scan ~/code/shop --dry-run"],
  };
  define(program, "scan [folder...]", help, settings)
    .option("--dry-run", "say what would change, and write nothing")
    .action(async (paths: string[], { dryRun }: { dryRun?: boolean }, command: Command) => {
      const progress = progressLine();
      const options = { ...catalogOptions(command), paths, dryRun, onProgress: progress.update };
      const result = await runCataloger(options).finally(progress.clear);
      await reply(command, result, async (safe) =>
        safe.files ? describe(safe, command) : (await import("../text/unwritten.ts")).unwrittenText(safe),
      );
    });
}
