import type { Page } from "@blocker/catalog";
import { repeatable, wantsJson, wholeNumber } from "@blocker/terminal";
import type { Command } from "commander";

const SCREENFUL = 20;

export function withScope(command: Command): Command {
  return command
    .option("--project <name|path>", "only this project")
    .option("--workstream <name>", "only this workstream");
}

export function withFilters(command: Command): Command {
  return withScope(command)
    .option("--category <part>", 'only this category, such as "credential"')
    .option("--tag <tag>", "only with this tag; may be repeated", repeatable);
}

export function withListing(command: Command): Command {
  return withFilters(command)
    .option("--status <status>", "only this status; may be repeated", repeatable)
    .option("--limit <n>", `at most this many (default ${SCREENFUL}, or all with --json)`, wholeNumber)
    .option("--offset <n>", "skip this many first", wholeNumber);
}

/** A person gets a screenful unless they ask for more; a program gets everything. */
export function paged<T extends Page>(command: Command, options: T, screenful: number = SCREENFUL): T {
  return { ...options, limit: options.limit ?? (wantsJson(command) ? undefined : screenful) };
}
