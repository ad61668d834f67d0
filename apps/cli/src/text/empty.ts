import { command } from "@blocker/terminal";

export const NO_PROJECTS = `No projects yet. Point Blocker at yours, and it finds what is blocked there:\n\n  ${command("scan ~/code/*")}`;

export const NOTHING_TO_TAKE = `There is no blocker to take. ${command("inbox")} shows what is waiting.`;
