import { define } from "@blocker/terminal";
import { Argument, type Command } from "commander";

const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = (typeof SHELLS)[number];

export function addCompletionCommands(program: Command): void {
  define(program, "completion", {
    summary: "Print the script that completes commands and options in your shell",
    details: "Load it from ~/.bashrc, ~/.zshrc or config.fish; its first line says how.",
    examples: ["completion bash", "completion fish"],
  })
    .addArgument(new Argument("<shell>").choices(SHELLS))
    .action(async (shell: Shell, _, command: Command) =>
      (await import("../completion/scripts.ts")).printScript(command, shell),
    );

  // The scripts ask this at each Tab, so they never go out of date.
  program
    .command("__complete [words...]", { hidden: true })
    .action(async (words: string[]) => (await import("../completion/candidates.ts")).printCandidates(program, words));
}
