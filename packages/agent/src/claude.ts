import { BlockerError } from "@blocker/schema";
import { objectIn } from "./json-answer.ts";
import { describeExit, lastWords } from "./last-words.ts";
import { mcpConfig } from "./mcp-config.ts";
import type { ProcessResult } from "./run-process.ts";
import type { AgentRun, Launch } from "./types.ts";

const READING_TOOLS = ["Read", "Grep", "Glob"];

export function launchClaude(run: AgentRun<unknown>, jsonSchema: string): Launch {
  const { readOnly = true, withoutFiles, folders = [], hidden = [], mcpServers = {} } = run;
  const shell = readOnly ? [] : ["Bash"];
  const tools = readOnly && withoutFiles ? [] : [...READING_TOOLS, ...shell];
  const servers = Object.entries(mcpServers);
  // Reading inside its folders needs no rule, and a bare `Read` rule would open the whole disk.
  const allow = [...shell, ...servers.map(([name]) => `mcp__${name}`)];
  const deny = [
    ...hidden.map((folder) => `Read(/${folder}/**)`),
    ...servers.flatMap(([name, { deniedTools = [] }]) => deniedTools.map((tool) => `mcp__${name}__${tool}`)),
  ];
  const argv = [
    ["claude", "-p", "--no-session-persistence"],
    ["--output-format", "json", "--json-schema", jsonSchema],
    ["--permission-mode", "dontAsk", "--tools", tools.join(",")],
    // Otherwise `-p` runs the project's hooks and MCP servers without asking.
    ["--setting-sources", "user", "--strict-mcp-config", "--mcp-config", mcpConfig(mcpServers)],
    ["--settings", JSON.stringify({ disableAllHooks: true, permissions: { allow, deny } })],
    folders.flatMap((folder) => ["--add-dir", folder]),
  ];
  return { argv: argv.flat(), answerOf };
}

/** A failure inside the run, such as a missing login, is reported on stdout, and sometimes as a `success`. */
function answerOf(result: ProcessResult): unknown {
  const reply = objectIn(result.stdout);
  if (!reply) throw new BlockerError("failed", describeExit("claude", result));
  if (result.code === 0 && reply.is_error === false && reply.structured_output) return reply.structured_output;
  const cause = [reply.errors, reply.result].flat().filter(Boolean).join("; ") || String(reply.subtype);
  throw new BlockerError("failed", `claude gave no answer: ${lastWords(cause)}`);
}
