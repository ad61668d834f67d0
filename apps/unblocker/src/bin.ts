import { createProgram, runProgram } from "@blocker/terminal";
import { addAuthorityCommands } from "./commands/authorities.ts";
import { addPlaybookCommands } from "./commands/playbooks.ts";
import { addUnblockCommand } from "./commands/unblock.ts";

const program = createProgram("blocker-unblocker", "Clears blockers with proof, or puts one exact question to you.");
addUnblockCommand(program, { isDefault: true });
addPlaybookCommands(program);
addAuthorityCommands(program);
void runProgram(program, process.argv.slice(2));
