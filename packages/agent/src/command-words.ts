import { statSync } from "node:fs";
import { resolve } from "node:path";
import { BlockerError, messageOf } from "@blocker/schema";
import { split } from "shlex";

const HINT = 'Give a program and its arguments, such as "node ./my-script.js".';

/**
 * Splits a command line as a shell would, with nothing expanded. Files are named by their whole path,
 * since it may run inside a project, where `./agent.js` would be somebody else's code.
 */
export function commandWords(line: string, typedIn: string): [string, ...string[]] {
  const [program, ...args] = wordsOf(line);
  if (!program) throw new BlockerError("usage", "The command is empty.", HINT);
  return [
    /[/\\]/.test(program) ? resolve(typedIn, program) : program,
    ...args.map((word) => (/[./]/.test(word) && isFile(resolve(typedIn, word)) ? resolve(typedIn, word) : word)),
  ];
}

function wordsOf(line: string): string[] {
  try {
    return split(line);
  } catch (error) {
    throw new BlockerError("usage", `The command cannot be read: ${messageOf(error)}.`, HINT);
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // Any word may be tried, and one such as an inline script is too long for a path.
    return false;
  }
}
