import type { Filter, InboxOptions, ListOptions } from "@blocker/catalog";
import { catalogFor, define, reply, wholeNumber } from "@blocker/terminal";
import type { Command } from "commander";
import { paged, withFilters, withListing, withScope } from "./filters.ts";

export const INBOX_SCREENFUL = 10;

export function addBrowseCommands(program: Command): void {
  withScope(
    define(program, "inbox", {
      summary: "What needs you, then what agents can take (the default)",
      examples: ["inbox", "inbox --project shop"],
    }),
  )
    .option(
      "--limit <n>",
      `at most this many that need you (default ${INBOX_SCREENFUL}, or all with --json)`,
      wholeNumber,
    )
    .action(async (options: InboxOptions, command: Command) => {
      const catalog = catalogFor(command);
      const inbox = await catalog.inbox(paged(command, options, INBOX_SCREENFUL));
      await reply(command, inbox, async (safe) =>
        (await import("../text/inbox.ts")).inboxText(safe, catalog.context.now(), options),
      );
    });

  withListing(
    define(program, "list", {
      summary: "Open blockers, ranked by what they hold up",
      examples: ["list", "list --project shop --category credential", "list --status resolved --json"],
    }).option("--all", "also those that are resolved, stale or superseded"),
  ).action(async (options: ListOptions, command: Command) => {
    const list = await catalogFor(command).list(paged(command, options));
    await reply(command, list, async (safe) => (await import("../text/list.ts")).listText(safe, options));
  });

  withListing(
    define(program, "search <words...>", {
      summary: "Blockers of any status that have all these words",
      details: "The start of a word is enough.",
      examples: ["search sso", "search stripe key --status resolved"],
    }),
  ).action(async (words: string[], options: ListOptions, command: Command) => {
    const found = await catalogFor(command).search(words.join(" "), paged(command, options));
    await reply(command, found, async (safe) => (await import("../text/list.ts")).searchText(safe, options));
  });

  define(program, "show <id>", {
    summary: "One blocker in full",
    details: "Any unique part of its ID will do.",
    examples: ["show implement-sso", "show sso --json"],
  }).action(async (id: string, _, command: Command) => {
    const catalog = catalogFor(command);
    await reply(command, await catalog.show(id), async (safe) =>
      (await import("../text/show.ts")).showText(safe, catalog.context.now()),
    );
  });

  withFilters(
    define(program, "next", { summary: "The blocker to take first", examples: ["next", "next --project shop --json"] }),
  ).action(async (filter: Filter, command: Command) => {
    const next = await catalogFor(command).next(filter);
    await reply(command, next, async (safe) => (await import("../text/list.ts")).nextText(safe.blocker));
  });
}
