import { catalogFor, define, print, reply, wantsJson } from "@blocker/terminal";
import type { Command } from "commander";
import type { NewPlaybook } from "../playbooks.ts";

const load = () => import("../playbooks.ts");
const loadText = () => import("../text/playbooks.ts");

export function addPlaybookCommands(program: Command): void {
  const playbooks = define(program, "playbooks", {
    summary: "List, show and write the ways to clear a blocker",
    examples: ["playbooks", "playbooks show dns", 'playbooks new "Turn on a feature flag" --service flagship'],
  });

  define(
    playbooks,
    "list",
    { summary: "List the playbooks", examples: ["playbooks list"] },
    { isDefault: true },
  ).action(async (_, command: Command) =>
    reply(command, (await load()).listPlaybooks(catalogFor(command)), async (safe) =>
      (await loadText()).listText(safe),
    ),
  );

  define(playbooks, "show <name>", {
    summary: "Print a playbook, by any unique part of its name",
    examples: ["playbooks show dns"],
  }).action(async (name: string, _, command: Command) => {
    const shown = (await load()).showPlaybook(catalogFor(command), name);
    await (wantsJson(command) ? reply(command, shown, String) : print((await loadText()).showText(shown)));
  });

  define(playbooks, "new <name>", {
    summary: "Start a playbook for you to fill in",
    examples: ['playbooks new "Turn on a feature flag" --service flagship --topic "feature flag"'],
  })
    .option("--category <part>", "the category that it applies to", "service")
    .option("--service <name>", "a service that the blocker must mention")
    .option("--topic <words>", "words that the blocker must mention (default: the name)")
    .action(async (name: string, options: NewPlaybook, command: Command) => {
      const created = await (await load()).newPlaybook(catalogFor(command), name, options);
      await reply(command, created, async (safe) => (await loadText()).newText(safe));
    });
}
