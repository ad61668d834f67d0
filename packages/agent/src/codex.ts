import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jsonAnswer } from "./json-answer.ts";
import type { AgentRun, Launch, McpServer } from "./types.ts";

/** A server that `npx` must fetch first takes longer than the default of 10. */
const SERVER_START_SECONDS = 60;

export function launchCodex(run: AgentRun<unknown>, jsonSchema: string): Launch {
  const { readOnly = true, withoutFiles, folders = [], mcpServers = {} } = run;
  const scratch = mkdtempSync(join(tmpdir(), "blocker-agent-"));
  const schemaFile = join(scratch, "schema.json");
  writeFileSync(schemaFile, jsonSchema);
  const settings = [
    ["features.hooks", false],
    ["web_search", "disabled"],
    ...(readOnly && withoutFiles ? [["features.shell_tool", false]] : []),
    ...(readOnly ? [] : [["sandbox_workspace_write.network_access", true]]),
    ...Object.entries(mcpServers).flatMap(([name, server]) => serverSettings(name, server)),
  ];
  const argv = [
    ["codex", "exec", "--ephemeral", "--skip-git-repo-check", "--output-schema", schemaFile],
    // Without the user's settings no project is trusted, so none of a project's servers or hooks is loaded.
    ["--ignore-user-config", "--ignore-rules"],
    ["--sandbox", readOnly ? "read-only" : "workspace-write"],
    readOnly ? [] : folders.flatMap((folder) => ["--add-dir", folder]),
    // These strings, lists, numbers and booleans read the same in JSON and in TOML.
    settings.flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]),
    ["-"],
  ];
  return {
    argv: argv.flat(),
    answerOf: (result) => jsonAnswer("codex", result),
    cleanUp: () => rmSync(scratch, { recursive: true, force: true }),
  };
}

function serverSettings(name: string, { command, args, deniedTools = [] }: McpServer): [string, unknown][] {
  const settings = {
    command,
    args,
    disabled_tools: deniedTools,
    startup_timeout_sec: SERVER_START_SECONDS,
    // With nobody to ask, a call that needs approval is cancelled.
    default_tools_approval_mode: "approve",
  };
  return Object.entries(settings).map(([key, value]) => [`mcp_servers.${name}.${key}`, value]);
}
