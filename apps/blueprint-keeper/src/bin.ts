import { createProgram, runProgram } from "@blocker/terminal";
import { addBlueprintCommands } from "./commands.ts";

const program = createProgram(
  "blocker-blueprint-keeper",
  "Keeps work true to a project's vision, and cascades a pivot.",
);
addBlueprintCommands(program);
void runProgram(program, process.argv.slice(2), "cycle");
