import { createProgram, runProgram } from "@blocker/terminal";
import { addPatrolCommands } from "./commands.ts";

const program = createProgram("blocker-stall-patrol", "Finds work that has silently stopped.");
addPatrolCommands(program);
void runProgram(program, process.argv.slice(2));
