import type { Context } from "@blocker/catalog";
import { oneLine, truncate } from "@blocker/schema";
import { CLIENT_INFO_META_KEY, type McpServer, type ServerContext } from "@modelcontextprotocol/server";

const LONGEST_NAME = 60;
const UNNAMED = "mcp-client";

/** The name that a client gives itself: with each request since the protocol of 2026, and before that on connecting. */
export function clientOf({ server }: McpServer, envelope: ServerContext["mcpReq"]["envelope"]): string {
  const stated = (envelope as Record<string, { name?: string }> | undefined)?.[CLIENT_INFO_META_KEY];
  const name = truncate(oneLine((stated ?? server.getClientVersion())?.name ?? ""), LONGEST_NAME);
  // The log would refuse either, and with it a call that named nobody.
  return name === "" || name.toLowerCase() === "owner" ? UNNAMED : name;
}

/** A server's own variables say nothing about its clients. */
export function nameInEnvironment({ env, remote }: Context): string | undefined {
  return (!remote && env.BLOCKER_AGENT) || undefined;
}
