import { BlockerError } from "@blocker/schema";
import { Command, type ErrorOptions, type ParseOptionsResult } from "commander";

/** No option's name has a space in it. */
const SENTENCE = /^[^=\s]*\s/;

/** A command that takes sentences as they come, and whose wrong usage is a `BlockerError`. */
export class BlockerCommand extends Command {
  override createCommand(name?: string): Command {
    return new BlockerCommand(name);
  }

  /** A text such as "--force is ignored" is an argument, though it starts with a dash. */
  override parseOptions(args: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(args);
    const end = parsed.unknown.indexOf("--");
    const doubtful = end < 0 ? parsed.unknown : parsed.unknown.slice(0, end);
    if (this.commands.length > 0 || doubtful.some((arg) => arg.startsWith("-") && !SENTENCE.test(arg))) return parsed;
    return { operands: [...parsed.operands, ...parsed.unknown.filter((_, index) => index !== end)], unknown: [] };
  }

  override error(text: string, { code }: ErrorOptions = {}): never {
    const { parent } = this;
    const hasExcess = code === "commander.excessArguments";
    // A default subcommand is handed the word that was meant to name another.
    if (hasExcess && parent && parent.args[0] !== this.name()) {
      const names = parent.commands.map((command) => command.name()).join(", ");
      throw new BlockerError(
        "usage",
        `unknown command '${this.args[0]}'`,
        `The commands are ${names}. ${helpHint(parent)}`,
      );
    }
    const [message = "", suggestion] = text.replace(/^error: /, "").split("\n");
    const hint = [
      suggestion?.replace(/^\((.*)\)$/, "$1"),
      hasExcess && this.registeredArguments.length > 0 && "Put quotes around a text of several words.",
      helpHint(this),
    ];
    throw new BlockerError("usage", message, hint.filter(Boolean).join(" "));
  }
}

export function helpHint(command: Command): string {
  const names: string[] = [];
  for (let one: Command | null = command; one; one = one.parent) names.unshift(one.name());
  return `Run \`${names.join(" ")} --help\` to see how it is used.`;
}
