import type { AnswerOptions, Credentials } from "@blocker/catalog";
import { catalogFor, define } from "@blocker/terminal";
import type { Command } from "commander";
import { confirm, withCredentials } from "./changes.ts";

export function addOwnerCommands(program: Command): void {
  withCredentials(
    define(program, "answer <id> <text...>", {
      summary: "Give your word on a blocker, and wake those who wait",
      details: "Say where a secret is, never the secret itself.",
      examples: [
        'answer postgres-or-sqlite "Postgres" --remember',
        'answer raise-the-budget "Not this quarter" --decline',
        'answer add-dns-record "The zone is at the registrar" --return',
      ],
    })
      .option("--decline", "tell them no")
      .option("--return", "give it back to the agents, still open")
      .option("--remember", "add it to the portfolio decision memory"),
  ).action(async (id: string, words: string[], options: AnswerOptions, command: Command) => {
    const verb = options.decline ? "Declined" : options.return ? "Gave the agents" : "Answered";
    await confirm(command, verb, await catalogFor(command).answer(id, words.join(" "), options));
  });

  withCredentials(
    define(program, "dismiss <id>", {
      summary: "Say that a find is no blocker, so that no scan brings it back",
      details: "Nobody is told that it was cleared. `reopen` undoes it.",
      examples: ['dismiss cache-may-grow --reason "Only a risk"'],
    }).option("--reason <text>", "why, for the log and for those who wait"),
  ).action(async (id: string, options: Credentials & { reason?: string }, command: Command) =>
    confirm(command, "Dismissed", await catalogFor(command).dismiss(id, options)),
  );

  withCredentials(
    define(program, "categorize <id> <category...>", {
      summary: "Correct a category, so that no scan changes it",
      details: "Any unique part of a category will do.",
      examples: ["categorize renew-the-domain payment", "categorize pick-a-name user decision"],
    }),
  ).action(async (id: string, words: string[], options: Credentials, command: Command) =>
    confirm(command, "Categorized", await catalogFor(command).categorize(id, words.join(" "), options)),
  );

  define(program, "reopen <id>", {
    summary: "Open a closed, dismissed or escalated blocker again",
    examples: ["reopen implement-sso"],
  })
    .option("--reason <text>", "why, for the log")
    .action(async (id: string, options: { reason?: string }, command: Command) =>
      confirm(command, "Reopened", await catalogFor(command).reopen(id, options)),
    );

  withCredentials(
    define(program, "merge <id> <into>", {
      summary: "Close a duplicate; whoever waits on it waits on the other",
      examples: ["merge sso-not-ready implement-sso"],
    }),
  ).action(async (id: string, into: string, options: Credentials, command: Command) =>
    confirm(command, "Merged", await catalogFor(command).merge(id, into, options)),
  );

  withCredentials(
    define(program, "link <id> <upstream>", {
      summary: "Make a blocker wait on another",
      examples: ["link company-login implement-sso"],
    }),
  ).action(async (id: string, upstream: string, options: Credentials, command: Command) =>
    confirm(command, "Linked", await catalogFor(command).link(id, upstream, options)),
  );

  withCredentials(
    define(program, "unlink <id> <upstream>", {
      summary: "Remove a link, so that no scan adds it again",
      examples: ["unlink company-login implement-sso"],
    }),
  ).action(async (id: string, upstream: string, options: Credentials, command: Command) =>
    confirm(command, "Unlinked", await catalogFor(command).unlink(id, upstream, options)),
  );
}
