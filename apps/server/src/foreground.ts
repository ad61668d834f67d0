import { fields, heading, paragraph, print, sections, shortPath, style, wantsJson, warn } from "@blocker/terminal";
import type { Command } from "commander";
import { serve } from "./http/serve.ts";
import type { RunningServer, ServerOptions } from "./types.ts";

export async function serveUntilStopped(command: Command, options: Omit<ServerOptions, "bin">): Promise<void> {
  const server = await serve({ ...options, bin: process.argv[1] ?? "", onWarning: warn });
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await print(`${wantsJson(command) ? JSON.stringify(server) : greeting(server, process.stdout.isTTY)}\n`);
  await stopped;
  await server.close();
}

/** Output that no person is watching is likely a log, which must not keep the owner's token. */
export function greeting({ url, page_url, tokens_path }: Omit<RunningServer, "close">, isWatched: boolean): string {
  const link = isWatched ? page_url : `${url}/#token=<the owner's token>`;
  return sections(
    heading("Blocker is running. Open your inbox:"),
    `  ${style.cyan(link)}`,
    fields([
      ["API", `${url}/api/inbox`],
      ["MCP", `${url}/mcp`],
      ["Tokens", shortPath(tokens_path)],
    ]),
    paragraph("Whoever has the owner's token can answer as you, so give agents the other one. Ctrl+C stops it."),
  );
}
