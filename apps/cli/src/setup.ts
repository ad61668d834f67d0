import { realpathSync } from "node:fs";
import { contextOf } from "@blocker/catalog";
import { type SetupOptions, setUpAgent } from "@blocker/integrations";
import { catalogOptions, reply } from "@blocker/terminal";
import type { Command } from "commander";
import { setupText } from "./text/setup.ts";

export type SetupFlags = Omit<SetupOptions, "agent" | "program">;

export async function runSetup(command: Command, agent: string, flags: SetupFlags): Promise<void> {
  const context = contextOf({ ...catalogOptions(command), readOnly: flags.dryRun });
  // Whole paths, since an agent's PATH may have neither Blocker nor this Node.
  const program = [process.execPath, realpathSync(process.argv[1] ?? "")];
  const result = await setUpAgent(context, { ...flags, agent, program });
  await reply(command, result, (safe) => setupText(safe, result.changes));
}
