import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { BlockerError, messageOf } from "@blocker/schema";
import { split } from "shlex";
import { jsonAnswer } from "./json-answer.ts";
import { mcpConfig } from "./mcp-config.ts";
import type { AgentRun, Launch } from "./types.ts";

const HINT = 'Give claude, codex, or a command such as "node ./my-agent.js".';

export function launchCommand(run: AgentRun<unknown>, jsonSchema: string): Launch {
  const argv = commandWords(run.agent, run.typedIn ?? process.cwd());
  return {
    argv,
    env: { BLOCKER_ANSWER_SCHEMA: jsonSchema, BLOCKER_MCP_CONFIG: mcpConfig(run.mcpServers ?? {}) },
    answerOf: (result) => jsonAnswer(basename(argv[0]), result),
  };
}

/**
 * Splits a command line as a shell would, with nothing expanded. Files are named by their whole path,
 * since the agent runs inside a project, where `./agent.js` would be somebody else's code.
 */
export function commandWords(line: string, typedIn: string): [string, ...string[]] {
  const [program, ...args] = wordsOf(line);
  if (!program) throw new BlockerError("usage", "The agent's command is empty.", HINT);
  return [
    /[/\\]/.test(program) ? resolve(typedIn, program) : program,
    ...args.map((word) => (/[./]/.test(word) && isFile(resolve(typedIn, word)) ? resolve(typedIn, word) : word)),
  ];
}

function wordsOf(line: string): string[] {
  try {
    return split(line);
  } catch (error) {
    throw new BlockerError("usage", `The agent's command cannot be read: ${messageOf(error)}.`, HINT);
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
