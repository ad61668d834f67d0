import { split } from "shlex";

/** A registered command that runs Blocker. */
export interface Invocation {
  /** The words that start Blocker, such as Node and a script. */
  program: string[];
  home: string | null;
}

const BLOCKER_BIN = /(?:^|[/\\])blocker(?:\.cjs|\.cmd)?$/;

export function wordsOf({ program, home }: Invocation, subcommand: string): string[] {
  return [...program, subcommand, ...(home === null ? [] : ["--home", home])];
}

/** The same words, for settings that take a program and its arguments apart. */
export function entryOf(invocation: Invocation, subcommand: string): { command: string | undefined; args: string[] } {
  const [command, ...args] = wordsOf(invocation, subcommand);
  return { command, args };
}

/** Null unless the words run just this subcommand, so that a person's own pipeline around it is never touched. */
function invocationIn(words: readonly unknown[], subcommand: string): Invocation | null {
  if (!words.every((word) => typeof word === "string")) return null;
  const at = words.indexOf("--home");
  const rest = at < 0 ? words : words.toSpliced(at, 2);
  const program = rest.slice(0, -1);
  const isBlocker = program.length <= 2 && BLOCKER_BIN.test(program.at(-1) ?? "");
  return isBlocker && rest.at(-1) === subcommand ? { program, home: at < 0 ? null : (words[at + 1] ?? null) } : null;
}

/** A handler with `args` is run with no shell. */
export function hookInvocationIn(command: unknown, args?: unknown): Invocation | null {
  if (Array.isArray(args)) return invocationIn([command, ...args], "hook");
  try {
    return typeof command === "string" ? invocationIn(split(command), "hook") : null;
  } catch {
    // A command with an open quote is not one that we wrote.
    return null;
  }
}

/** Of an MCP server's entry, in JSON or TOML. */
export function serverInvocationIn(entry: unknown): Invocation | null {
  const { command, args } = (entry ?? {}) as { command?: unknown; args?: unknown };
  return Array.isArray(args) ? invocationIn([command, ...args], "mcp") : null;
}
