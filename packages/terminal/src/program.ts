import { BlockerError, withoutControls } from "@blocker/schema";
import { type Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { BlockerCommand, helpHint } from "./command.ts";
import { failureOf } from "./failure.ts";
import { toJson } from "./json.ts";
import { print } from "./stdout.ts";

/** A program with the options that every Blocker command takes. None is short, since `-V` would match any text that starts so. */
export function createProgram(name: string, description: string): Command {
  return new BlockerCommand(name)
    .description(description)
    .option("--json", "print exactly one JSON document")
    .option("--home <folder>", "where the registry and shared views are (BLOCKER_HOME, default ~/.agents)")
    .option("--now <time>", "fix the date, as in 2027-01-05T09:30:00Z (BLOCKER_NOW)")
    .version(manifest.version, "--version")
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ writeOut: print })
    .configureHelp({ showGlobalOptions: true });
}

/** Runs a program to its end. A failure is printed as text or JSON, and sets the exit code. */
export async function runProgram(program: Command, args: readonly string[], fallback?: string): Promise<void> {
  let current = program;
  program.hook("preSubcommand", (_, subcommand) => {
    current = subcommand;
  });
  try {
    await program.parseAsync(withFallback(program, withHelpOption(args), fallback), { from: "user" });
  } catch (cause) {
    if (cause instanceof CommanderError && cause.exitCode === 0) return;
    const error = blockerErrorOf(cause, current);
    process.exitCode = error.exitCode;
    if (asksForJson(args)) await print(`${toJson({ error })}\n`);
    else process.stderr.write(withoutControls(`error: ${error.message}\n${error.hint ? `${error.hint}\n` : ""}`));
  }
}

/** Parsing may have failed before it reached the option. After `--`, the word is a text or another program's. */
function asksForJson(args: readonly string[]): boolean {
  return args.find((arg) => arg === "--json" || arg === "--") === "--json";
}

/** Commander's `help` reads one word, so `help patrol wave` would describe `patrol`. */
function withHelpOption(args: readonly string[]): readonly string[] {
  const [first, ...names] = args;
  return first === "help" && names.length > 1 && !names.some((name) => name.startsWith("-"))
    ? [...names, "--help"]
    : args;
}

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
function withFallback(program: Command, args: readonly string[], fallback: string | undefined): string[] {
  const { operands, unknown } = program.parseOptions([...args]);
  const namesNoCommand = operands.length === 0 && !unknown.some((arg) => arg === "--help" || arg === "-h");
  return fallback && namesNoCommand ? [fallback, ...args] : [...args];
}

function blockerErrorOf(cause: unknown, command: Command): BlockerError {
  // Commander has printed the help of a command that does nothing by itself.
  if (cause instanceof CommanderError) return new BlockerError("usage", "a command is missing", helpHint(command));
  return failureOf(cause);
}
