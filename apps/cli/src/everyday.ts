import { createProgram } from "@blocker/terminal";
import type { Command } from "commander";
import { addBrowseCommands } from "./commands/browse.ts";
import { addOwnerCommands } from "./commands/owner.ts";
import { addWorkCommands } from "./commands/work.ts";

export function emptyProgram(): Command {
  return createProgram("blocker", "One inbox for everything that is stopping your AI agents, in every project.");
}

export function addEverydayCommands(program: Command): void {
  program.commandsGroup("See what is blocked:");
  addBrowseCommands(program);

  program.commandsGroup("Answer and tidy up (for the owner):");
  addOwnerCommands(program);

  program.commandsGroup("Report, wait and clear (for agents):");
  addWorkCommands(program);
}
