import { basename } from "node:path";
import { commandWords } from "./command-words.ts";
import { jsonAnswer } from "./json-answer.ts";
import { mcpConfig } from "./mcp-config.ts";
import type { AgentRun, Launch } from "./types.ts";

export function launchCommand(run: AgentRun<unknown>, jsonSchema: string): Launch {
  const argv = commandWords(run.agent, run.typedIn ?? process.cwd());
  return {
    argv,
    env: { BLOCKER_ANSWER_SCHEMA: jsonSchema, BLOCKER_MCP_CONFIG: mcpConfig(run.mcpServers ?? {}) },
    answerOf: (result) => jsonAnswer(basename(argv[0]), result),
  };
}
