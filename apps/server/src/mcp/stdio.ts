import { finished } from "node:stream/promises";
import { type CatalogOptions, openCatalog } from "@blocker/catalog";
import { runPatrol } from "@blocker/stall-patrol";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./server.ts";

export async function serveOnStdio(options: CatalogOptions): Promise<void> {
  const catalog = openCatalog({ ...options, watch: true });
  if (process.stdin.isTTY) process.stderr.write("Waiting for an MCP client on stdin. Ctrl+C stops it.\n");
  const connection = serveStdio(() =>
    createMcpServer(catalog, (signal) => runPatrol({ ...options, watch: false, signal })),
  );
  try {
    await finished(process.stdin, { writable: false });
  } finally {
    await connection.close();
    catalog.close();
  }
}
