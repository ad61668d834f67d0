import { catalogFor, define, reply } from "@blocker/terminal";
import type { Command } from "commander";
import type { AuthorityList } from "../authorities.ts";

const load = () => import("../authorities.ts");

export function addAuthorityCommands(program: Command): void {
  const authorities = define(program, "authorities", {
    summary: "See and set what the unblocker may do",
    details: "Nothing is allowed until you enable it.",
    examples: ["authorities", "authorities enable service-changes host:api.example.com", "authorities disable shell"],
  });

  define(
    authorities,
    "list",
    { summary: "Show what is allowed", examples: ["authorities list"] },
    { isDefault: true },
  ).action(async (_, command: Command) => replyWith(command, (await load()).listAuthorities(catalogFor(command))));

  for (const [verb, summary] of Object.entries({ enable: "Allow authorities and hosts", disable: "Take them back" })) {
    const examples = [`authorities ${verb} service-changes host:api.example.com`];
    define(authorities, `${verb} <name...>`, { summary, examples }).action(
      async (names: string[], _, command: Command) =>
        replyWith(command, await (await load()).setAuthorities(catalogFor(command), names, verb === "enable")),
    );
  }
}

function replyWith(command: Command, list: AuthorityList): Promise<void> {
  return reply(command, list, async (safe) => (await import("../text/authorities.ts")).authoritiesText(safe));
}
