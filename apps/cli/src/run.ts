import { runProgram } from "@blocker/terminal";
import { addEverydayCommands, emptyProgram } from "./everyday.ts";

/** Agents run the everyday commands in their inner loop, so for one of those the others are not even declared. */
export async function runBlocker(args: readonly string[], name: string | undefined): Promise<void> {
  const everyday = emptyProgram();
  addEverydayCommands(everyday);
  const isEveryday =
    !args.includes("--help") && !args.includes("-h") && everyday.commands.some((one) => one.name() === name);
  return runProgram(isEveryday ? everyday : (await import("./program.ts")).blockerProgram(), args, "inbox");
}
