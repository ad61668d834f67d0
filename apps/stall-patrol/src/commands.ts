import { STALL_CLASSES } from "@blocker/schema";
import { catalogOptions, define, repeatable, reply } from "@blocker/terminal";
import type { Command } from "commander";
import type { PatrolFlags } from "./patrol-command.ts";

/** Makes `patrol` run a cycle, and gives it `wave` and `learn`. */
export function addPatrolCommands(patrol: Command): void {
  const name = patrol.parent ? `${patrol.parent.name()} ${patrol.name()}` : patrol.name();
  const prefix = patrol.parent ? `${patrol.name()} ` : "";
  const examples = ["", " --every 10m", " --tightbeam ~/.tightbeam/state.db --repair"];
  patrol
    .summary("Find work that has silently stopped")
    .description(
      "Finds work that has silently stopped, in the trackers, blockers and agent transcripts of your projects.",
    )
    .option("--all", "show every finding, with its evidence and repair")
    .option("--tightbeam <db>", "also read this Tightbeam database")
    .option("--snapshot <file>", "also read this JSON snapshot of another orchestrator", repeatable)
    .option("--transcripts <folder>", "read transcripts here, in place of ~/.claude and ~/.codex", repeatable)
    .option("--quiet-after <duration>", "how long work may be silent (default 24h in a tracker, else 30m)")
    .option("--failing-verdict <verdict>", "a verdict that fails a review (default changes-requested)", repeatable)
    .option("--every <duration>", "keep patrolling, and less often while all is quiet")
    .option("--once", "with --every: run one cycle, for a scheduler that starts it that often")
    .option("--repair", "carry out the repairs that the patrol may make")
    .option("--as <role>", "the Tightbeam role that opens and closes cards (default: the holder's owner)")
    .helpCommand(false)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${name}${example}`).join("\n")}`)
    .action(async (flags: PatrolFlags, command: Command) =>
      (await import("./patrol-command.ts")).patrolCommand(flags, command),
    );

  define(patrol, "wave <file>", {
    summary: "Name what blocks a dispatched wave of agents",
    details: "It writes only the report, and none when the wave is progressing.",
    examples: [`${prefix}wave wave.yaml --report stall.md`],
  })
    .requiredOption("--report <path>", "where to write the stall report")
    .action(async (file: string, { report }: { report: string }, command: Command) => {
      const result = await (await import("./wave.ts")).diagnose(file, report, catalogOptions(command));
      await reply(command, result, async (safe) => (await import("./text/wave.ts")).waveText(safe));
    });

  define(patrol, "learn <class> <lesson...>", {
    summary: "Add to the guide a repair that is proven not to work",
    details: `The classes are ${STALL_CLASSES.join(", ")}; any unique part of one will do.`,
    examples: [`${prefix}learn cannot-run "Restarting the gateway does not renew a login"`],
  }).action(async (part: string, words: string[], _, command: Command) => {
    const result = await (await import("./learn.ts")).learn(part, words.join(" "), catalogOptions(command));
    await reply(
      command,
      result,
      ({ added, guide, class: under }) => `${added ? "Added to" : "Already in"} ${under} in ${guide}`,
    );
  });
}
