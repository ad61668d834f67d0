import { createProgram, runProgram } from "@blocker/terminal";
import { addProjectCommands } from "./commands/projects.ts";
import { addScanCommand } from "./commands/scan.ts";

const program = createProgram(
  "blocker-cataloger",
  "Finds what is blocked in your projects, and keeps the catalog current.",
);
addScanCommand(program, async (result) => (await import("./text/run-summary.ts")).runSummary(result), {
  isDefault: true,
});
addProjectCommands(program);
void runProgram(program, process.argv.slice(2));
