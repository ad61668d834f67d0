import { addBlueprintCommands } from "@blocker/blueprint-keeper";
import { addProjectCommands, addScanCommand } from "@blocker/cataloger";
import { addServerCommands } from "@blocker/server";
import { addPatrolCommands } from "@blocker/stall-patrol";
import { addAuthorityCommands, addPlaybookCommands, addUnblockCommand } from "@blocker/unblocker";
import type { Command } from "commander";
import { addCompletionCommands } from "./commands/completion.ts";
import { addConnectCommands } from "./commands/connect.ts";
import { addNoticeCommands } from "./commands/notices.ts";
import { addUnderstandCommands } from "./commands/understand.ts";
import { addEverydayCommands, emptyProgram } from "./everyday.ts";

const EXAMPLES = `
Examples:
  blocker scan ~/code/*     find what is blocked in all your projects
  blocker                   see what needs you
  blocker show sso          one blocker, by any unique part of its ID
  blocker answer <id> Yes   answer an agent's question
  blocker list --help       more on one command`;

export function blockerProgram(): Command {
  const program = emptyProgram();
  program.addHelpText("after", EXAMPLES);

  program.commandsGroup("Find blockers:");
  addScanCommand(program, async (result, command) => (await import("./text/scan.ts")).scanText(result, command));
  addProjectCommands(program);

  addEverydayCommands(program);

  program.commandsGroup("Let Blocker clear them:");
  addUnblockCommand(program);
  addPlaybookCommands(program);
  addAuthorityCommands(program);

  program.commandsGroup("Understand it:");
  addUnderstandCommands(program);

  program.commandsGroup("Keep work on course:");
  addPatrolCommands(program.command("patrol"));
  addBlueprintCommands(program.command("blueprint").description("Check work against the vision, and cascade a pivot"));

  program.commandsGroup("Keep it running:");
  addServerCommands(program);
  addNoticeCommands(program);

  program.commandsGroup("Set up and check:");
  addConnectCommands(program);
  addCompletionCommands(program);

  program.commandsGroup("Learn more:").helpCommand("help [command]", "Show how a command is used");
  return program;
}
