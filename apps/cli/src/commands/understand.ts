import type { GraphOptions } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { catalogFor, define, print, reply, wantsJson } from "@blocker/terminal";
import { type Command, Option } from "commander";

export function addUnderstandCommands(program: Command): void {
  define(program, "similar [id]", {
    summary: "The three blockers most like one, and how they were solved",
    examples: ["similar renew-tls", 'similar --text "staging certificate expired"'],
  })
    .option("--text <text>", "compare with this text instead of a blocker")
    .action(async (id: string | undefined, { text }: { text?: string }, command: Command) => {
      if ((id === undefined) === (text === undefined)) {
        throw new BlockerError(
          "usage",
          "Give either a blocker's ID or --text.",
          'For example: blocker similar --text "certificate expired"',
        );
      }
      const similar = await catalogFor(command).similar(id === undefined ? { text: text ?? "" } : { id });
      await reply(command, similar, async (safe) => (await import("../text/similar.ts")).similarText(safe.matches));
    });

  define(program, "explain <id>", {
    summary: "Why it has this rank, these links and this recurrence flag",
    examples: ["explain implement-sso"],
  }).action(async (id: string, _, command: Command) => {
    const explanation = await catalogFor(command).explain(id);
    await reply(command, explanation, async (safe) => (await import("../text/explain.ts")).explainText(safe));
  });

  define(program, "graph", {
    summary: "Which blockers wait on which",
    examples: ["graph", "graph --format mermaid", "graph --format dot | dot -Tsvg > blockers.svg"],
  })
    .addOption(new Option("--format <format>", "write it for a drawing tool").choices(["mermaid", "dot"]))
    .option("--project <name|path>", "only links to and from this project")
    .option("--all", "also blockers that are no longer open")
    .action(async (options: GraphOptions, command: Command) => {
      const graph = await catalogFor(command).graph(options);
      if (graph.text !== null && !wantsJson(command)) return print(graph.text);
      await reply(command, graph, async (safe) => (await import("../text/graph.ts")).graphText(safe));
    });
}
