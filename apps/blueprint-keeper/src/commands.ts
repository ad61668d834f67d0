import { parseDuration } from "@blocker/schema";
import { type CommandHelp, catalogOptions, define, repeatable, reply } from "@blocker/terminal";
import type { Command } from "commander";
import { runBlueprintKeeper } from "./run.ts";
import type { KeeperOptions, KeeperResult } from "./types.ts";

type Flags = Pick<KeeperOptions, "project" | "review" | "session" | "dryRun"> & { agent?: string[]; timeout?: string };

/** Adds `cycle`, `check`, `ask`, `pivot` and `init`, to a program or to its `blueprint` command. */
export function addBlueprintCommands(parent: Command): void {
  const add = (usage: string, { examples, ...help }: CommandHelp): Command =>
    define(parent, usage, {
      ...help,
      examples: examples.map((example) => (parent.parent ? `${parent.name()} ${example}` : example)),
    })
      .option("--project <name or path>", "the project (default: the one around this folder)")
      .option("--dry-run", "say what would happen, and write nothing");
  const addCycle = (usage: string, help: CommandHelp): Command =>
    add(usage, help)
      .option("--agent <agent>", "add the judgment of claude, codex or a command", repeatable)
      .option("--review", "get an independent opinion from each --agent (BLOCKER_REVIEWERS, default claude;codex)")
      .option("--timeout <duration>", "how long one run of an agent may take (default: 5m)")
      .option("--session <id>", "the session ID in the status file");

  addCycle("cycle", {
    summary: "Cascade any change of vision, and write the status",
    examples: ["cycle", "cycle --project shop"],
  }).action(async (_, command: Command) => {
    await run(command, {});
  });

  addCycle("check [work]", {
    summary: "Check work against the blueprint",
    details: "Give the ID of a work order, a Beads item or a Backlog.md task, or a file.",
    examples: ["check WO-012", 'check --text "Add an iOS app"', "check --all --strict"],
  })
    .option("--text <text>", "check this description")
    .option("--all", "check all open work")
    .option("--strict", "exit 1 if anything is MISALIGNED, or could not be checked")
    .action(async (target: string | undefined, { text, all, strict }, command: Command) => {
      const { evaluations, branch, problems, reviews } = await run(command, { check: { target, text, all } });
      const agentFailed = !command.opts().review && reviews.some(({ status }) => status === "failed");
      const isUnchecked =
        (branch === "error" && evaluations.length === 0) || (all && problems.length > 0) || agentFailed;
      if (strict && (isUnchecked || evaluations.some(({ result }) => result === "MISALIGNED"))) process.exitCode = 1;
    });

  addCycle("ask <question...>", {
    summary: "Answer a question from the blueprint",
    examples: ['ask "Should we add GraphQL?"'],
  }).action(async (words: string[], _, command: Command) => {
    await run(command, { question: words.join(" ") });
  });

  addCycle("pivot <summary...>", {
    summary: "Record a change of direction, and cascade it",
    details: "It adds a changelog entry. Edit VISION.md first; work orders are never edited.",
    examples: [
      'pivot "Move from React to Svelte"',
      'pivot "Reminders go by SMS too" --type refinement --severity minor --affects WO-007',
    ],
  })
    .option("--type <type>", "pivot (default), refinement, expansion, contraction or correction")
    .option("--severity <severity>", "major (default), minor or patch")
    .option("--affects <ids>", "work orders that it affects", repeatable)
    .action(async (words: string[], { type, severity, affects }, command: Command) => {
      await run(command, { pivot: { summary: words.join(" "), type, severity, affects } });
    });

  add("init", {
    summary: "Write starter blueprint files",
    details: "It overwrites nothing.",
    examples: ["init"],
  }).action(async (_, command: Command) => {
    await run(command, { init: true });
  });
}

async function run(command: Command, request: KeeperOptions): Promise<KeeperResult> {
  const { project, review, session, dryRun, agent: agents, timeout } = command.opts<Flags>();
  const timeoutMs = timeout === undefined ? undefined : parseDuration(timeout);
  const options = { ...catalogOptions(command), project, review, session, dryRun, agents, timeoutMs, ...request };
  const result = await runBlueprintKeeper(options);
  await reply(command, result, async (safe) => (await import("./text/result.ts")).resultText(safe, result, options));
  return result;
}
