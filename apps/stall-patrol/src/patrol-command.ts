import { messageOf, oneLine } from "@blocker/schema";
import { catalogOptions, print, printable, reply, wantsJson } from "@blocker/terminal";
import type { Command } from "commander";
import { keepPatrolling } from "./loop.ts";
import { runPatrol } from "./run.ts";
import type { PatrolOptions, PatrolResult } from "./types.ts";

export interface PatrolFlags
  extends Pick<PatrolOptions, "tightbeam" | "snapshot" | "transcripts" | "quietAfter" | "every" | "repair" | "as"> {
  all?: boolean;
  once?: boolean;
  failingVerdict?: string[];
}

export async function patrolCommand(
  { all = false, once, failingVerdict, ...flags }: PatrolFlags,
  command: Command,
): Promise<void> {
  const options: PatrolOptions = {
    ...flags,
    ...catalogOptions(command),
    failingVerdicts: failingVerdict,
  };
  const describe = async (result: PatrolResult): Promise<string> =>
    (await import("./text/patrol.ts")).patrolText(result, all);
  if (once || flags.every === undefined) return reply(command, await runPatrol(options), describe);

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  let isFirst = true;
  const last = await keepPatrolling(
    { ...options, every: flags.every, signal: stop.signal },
    {
      async onCycle(result) {
        const changes = (await import("./text/changes.ts")).changesText(printable(result));
        // With --json, stdout is one document: the last cycle's, once the patrol is stopped.
        if (wantsJson(command)) process.stderr.write(changes && `${changes}\n`);
        else if (isFirst || changes) await print(`${isFirst ? await describe(printable(result)) : changes}\n`);
        isFirst = false;
      },
      onFailure: (error) =>
        process.stderr.write(`warning: this cycle failed, and the patrol goes on: ${oneLine(messageOf(error))}\n`),
    },
  );
  if (wantsJson(command)) await reply(command, last, describe);
}
