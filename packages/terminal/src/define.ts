import { type Command, type CommandOptions, InvalidArgumentError } from "commander";

export interface CommandHelp {
  summary: string;
  /** What its own help says after the summary. */
  details?: string;
  examples: string[];
}

/** Adds a command, such as `show <id>`. Its examples leave out the program's name. */
export function define(parent: Command, usage: string, help: CommandHelp, settings?: CommandOptions): Command {
  const { summary, details, examples } = help;
  const program = (parent.parent ?? parent).name();
  return parent
    .command(usage, settings)
    .summary(summary)
    .description(details ? `${summary}. ${details}` : `${summary}.`)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${program} ${example}`).join("\n")}`);
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 20.");
}

/** Collects an option that is given several times. */
export function repeatable(value: string, before: string[] = []): string[] {
  return [...before, value];
}
