import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";
import { connectionTo, gauged, startServer } from "./server.ts";

export type ToolCall = [tool: string, input: Record<string, unknown>];

/** The official client, with a `blocker mcp` of its own. */
export async function openMcp(world: World): Promise<Connection<ToolCall>> {
  const start = { command: process.execPath, args: gauged(world, "mcp"), ...world.place };
  const transport = new StdioClientTransport({ ...start, stderr: "pipe" });
  const call = await connect(transport);
  const { pid, stderr } = transport;
  if (!pid || !stderr) throw new Error("The server did not start.");
  return connectionTo({ pid, stderr, stop: () => transport.close() }, call);
}

export async function openMcpOverHttp(world: World): Promise<Connection<ToolCall>> {
  const server = await startServer(world);
  const requestInit = { headers: server.headers };
  return connectionTo(
    server,
    await connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit })),
  );
}

async function connect(transport: Transport): Promise<(call: ToolCall) => Promise<unknown>> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  return async ([name, input]) => {
    const { isError, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(JSON.stringify(structuredContent));
    return structuredContent;
  };
}
