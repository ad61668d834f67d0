import type { McpServer } from "./types.ts";

/** Servers as the JSON of an `.mcp.json` file. */
export function mcpConfig(servers: Record<string, McpServer>): string {
  const entries = Object.entries(servers).map(([name, { command, args }]) => [name, { command, args }]);
  return JSON.stringify({ mcpServers: Object.fromEntries(entries) });
}
