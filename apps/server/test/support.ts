import { once } from "node:events";
import { createInterface } from "node:readline";
import { binOf, scrubbedEnv, World } from "@blocker/testing";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as Client2025 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio2025 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http2025 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import type { RunningServer } from "../src/index.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever was answered
export type Json = any;

/** For `expect.poll`, on a machine that may be busy. */
export const SOON = { timeout: 60_000, interval: 100 };

/** A user with one registered project, `shop`. */
export async function shop(tree = {}) {
  const world = new World(tree);
  await world.json("projects", "add", world.folder("shop"));
  return world;
}

/** Starts the built server on a free port, with no timers unless `args` ask for one. */
export async function startServer(world: World, ...args: string[]) {
  const { child, done } = world.start(..."serve --port 0 --json --scan-every 0 --patrol-every 0".split(" "), ...args);
  const stop = () => {
    child.kill();
    return done;
  };
  onTestFinished(async () => void (await stop()));
  const [line] = await once(createInterface(child.stdout), "line");
  const { error, ...started } = JSON.parse(line);
  if (error) throw new Error(error.message);
  const { url, token, agent_token, page_url, tokens_path } = started as Record<keyof RunningServer, string>;
  const [owner, agent] = [apiOf(url, token), apiOf(url, agent_token)];
  return { url, token, agent_token, page_url, tokens_path, owner, agent, child, stop };
}

/** GETs, or POSTs a body. A failure rejects with its error and status. */
function apiOf(url: string, token: string) {
  return async (path: string, body?: object): Promise<Json> => {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${url}/api${path}`, { headers: { authorization: `Bearer ${token}` }, ...sent });
    const json: Json = await response.json();
    if (response.ok) return json;
    throw { status: response.status, ...json.error };
  };
}

/** The official clients: the first speaks the protocol of 2025, and the second that of 2026. */
export type Era = 2025 | 2026;

export function overStdio(world: World, era: Era = 2025, cwd = world.path("shop"), name = "test") {
  const env = { ...scrubbedEnv(world.root), ...world.options.env };
  const start = { command: process.execPath, args: [binOf(), "mcp"], cwd, env };
  return connect(era, era === 2025 ? new Stdio2025(start) : new StdioClientTransport(start), name);
}

export function overHttp(url: string, token: string, era: Era = 2025) {
  const Transport = era === 2025 ? Http2025 : StreamableHTTPClientTransport;
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(era, new Transport(new URL("/mcp", url), { requestInit }));
}

async function connect(era: Era, transport: Json, name = "test") {
  const identity = { name, version: "1" };
  const client: Json =
    era === 2025
      ? new Client2025(identity)
      : new Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  /** A failure rejects with its error. */
  async function call(name: string, input: object = {}): Promise<Json> {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const json = JSON.parse(content[0].text);
    if (isError) throw json.error;
    return json;
  }
  return { client, call };
}
