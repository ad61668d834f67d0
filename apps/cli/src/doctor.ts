import { contextOf, forgetLosses, restoreLosses } from "@blocker/catalog";
import { runCataloger } from "@blocker/cataloger";
import { examine } from "@blocker/doctor";
import { BlockerError } from "@blocker/schema";
import { catalogOptions, reply } from "@blocker/terminal";
import type { Command } from "commander";
import { doctorText } from "./text/doctor.ts";

export interface DoctorFlags {
  restore?: boolean;
  forget?: boolean;
}

export async function runDoctor(command: Command, { restore, forget }: DoctorFlags): Promise<void> {
  if (restore && forget)
    throw new BlockerError("usage", "--restore and --forget do not go together.", "Give one of them.");
  const options = catalogOptions(command);
  const restored = restore ? await restoreLosses(contextOf(options)) : undefined;
  const forgotten = forget ? await forgetLosses(contextOf(options)) : undefined;
  const examination = await examine({ ...options, rehearseScan: () => runCataloger({ ...options, dryRun: true }) });
  await reply(command, { ...examination, restored, forgotten }, doctorText);
}
