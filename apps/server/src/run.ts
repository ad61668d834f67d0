import type { CatalogOptions } from "@blocker/catalog";
import type { RunningServer, ServerOptions } from "./types.ts";

// The work is loaded on demand, so that a program which only mounts the commands starts quickly.

/**
 * Serves the dashboard, the JSON API and MCP, and keeps the catalog current. Resolves once it is listening.
 *
 * @example
 * const { url, token, close } = await runServer({ bin: "node_modules/@blocker/cli/bin/blocker.cjs", port: 0 });
 */
export async function runServer(options: ServerOptions): Promise<RunningServer> {
  return (await import("./http/serve.ts")).serve(options);
}

/** Speaks MCP on stdin and stdout. Resolves when the client has gone. */
export async function runMcp(options: CatalogOptions = {}): Promise<void> {
  return (await import("./mcp/stdio.ts")).serveOnStdio(options);
}
