import { catalogOptions, define, repeatable, wholeNumber } from "@blocker/terminal";
import type { Command } from "commander";
import { runMcp } from "./run.ts";
import { DEFAULTS } from "./types.ts";

/** Adds `serve` and `mcp` to a program that also has `scan` and `patrol`. */
export function addServerCommands(program: Command): void {
  define(program, "serve", {
    summary: "Serve the live dashboard, the JSON API and MCP",
    details: "It scans and patrols on a timer, and runs until you stop it.",
    examples: ["serve", "serve --port 0 --json", "serve --allow-host blocker.example.ts.net"],
  })
    .option("--port <number>", "0 picks a free one", wholeNumber, DEFAULTS.port)
    .option("--host <address>", "where to listen", DEFAULTS.host)
    .option("--allow-host <name>", "another name that clients reach it by; may be repeated", repeatable)
    .option("--scan-every <duration>", "0 is never", DEFAULTS.scanEvery)
    .option("--patrol-every <duration>", "0 is never", DEFAULTS.patrolEvery)
    .action(async ({ allowHost, ...options }, command: Command) => {
      const { serveUntilStopped } = await import("./foreground.ts");
      await serveUntilStopped(command, { ...options, ...catalogOptions(command), allowHosts: allowHost });
    });

  define(program, "mcp", {
    summary: "Offer the agents' commands as MCP tools, on stdin and stdout",
    details: "An MCP client starts it, and it ends when that client does.",
    examples: ["mcp"],
  }).action((_, command: Command) => runMcp(catalogOptions(command)));
}
