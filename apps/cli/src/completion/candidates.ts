import { print } from "@blocker/terminal";
import type { Command, Option } from "commander";

type Candidate = [word: string, summary: string];

/** Where a command line has got to. */
interface Position {
  command: Command;
  /** How many of its arguments have been given. */
  given: number;
  /** The option whose value comes next. */
  pending?: Option;
}

/** Prints what may complete the last of `words`, one to a line, with a tab before its summary. */
export function printCandidates(program: Command, words: readonly string[]): Promise<void> {
  const typed = words.at(-1) ?? "";
  const found = candidatesAt(positionAfter(program, words.slice(0, -1)), typed);
  return print(found.flatMap(([word, summary]) => (word.startsWith(typed) ? `${word}\t${summary}\n` : [])).join(""));
}

function positionAfter(program: Command, words: readonly string[]): Position {
  let position: Position = { command: program, given: 0 };
  for (const word of words) {
    const { command, given, pending } = position;
    // Bash splits `--home=x` into three words.
    if (pending) position = word === "=" ? position : { command, given };
    else if (word.startsWith("-")) {
      position = {
        command,
        given,
        pending: optionsOf(command).find(({ long, required }) => required && long === word),
      };
    } else if (command !== program || word !== "help") {
      const subcommand = given === 0 && command.commands.find((one) => one.name() === word);
      position = subcommand ? { command: subcommand, given: 0 } : { command, given: given + 1 };
    }
  }
  return position;
}

function candidatesAt({ command, given, pending }: Position, typed: string): Candidate[] {
  if (pending) return (pending.argChoices ?? []).map((choice) => [choice, ""]);
  if (typed.startsWith("-")) return optionsOf(command).map(({ long = "", description }) => [long, description]);
  const help = command.createHelp();
  const subcommands = given === 0 ? help.visibleCommands(command) : [];
  return [
    ...subcommands.map((one): Candidate => [one.name(), help.subcommandDescription(one)]),
    ...(command.registeredArguments[given]?.argChoices ?? []).map((choice): Candidate => [choice, ""]),
  ];
}

/** Its own options and the global ones. */
function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}
