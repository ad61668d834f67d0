import { define } from "@blocker/terminal";
import { Argument, type Command } from "commander";
import type { DoctorFlags } from "../doctor.ts";
import type { SetupFlags } from "../setup.ts";

export function addConnectCommands(program: Command): void {
  define(program, "setup", {
    summary: "Connect an agent in this project: MCP server, hooks and instructions",
    details: "It changes only the project's own settings, and keeps everything else in them.",
    examples: ["setup claude", "setup codex --dry-run", "setup claude --remove"],
  })
    // The choices are for completion. Setup checks the name itself, in any letter case.
    .addArgument(new Argument("<claude|codex>").choices(["claude", "codex"]).argParser(String))
    .option("--project <name|path>", "instead of the project around the current folder")
    .option("--share", "write settings fit to commit, which run blocker from the PATH")
    .option("--remove", "take out what setup added")
    .option("--dry-run", "show each line that would change, and write nothing")
    .action(async (agent: string, flags: SetupFlags, command: Command) =>
      (await import("../setup.ts")).runSetup(command, agent, flags),
    );

  // Only its help comes through here: the entry file runs it without this program.
  define(program, "hook", {
    summary: "Brief an agent at its start, and record when it waits for you",
    details: "Agents run it, with an event on stdin. In a terminal it shows what an agent would be told here.",
    examples: ["hook"],
  });

  define(program, "doctor", {
    summary: "Check the registry, files, sources, hooks and patrol, and name each fix",
    details: "Without an option it changes nothing.",
    examples: ["doctor", "doctor --restore"],
  })
    .option("--restore", "bring back the blockers and handoff notes that git clean took")
    .option("--forget", "stop offering to bring back the files that are missing now")
    .action(async (flags: DoctorFlags, command: Command) => (await import("../doctor.ts")).runDoctor(command, flags));
}
