import { openCatalog } from "@blocker/catalog";
import type { World } from "@blocker/testing";
import { onTestFinished } from "vitest";
import { type Json, overHttp, overStdio, startServer } from "./support.ts";

/** An agent's verbs through one interface. Each gives the JSON reply, or rejects with the error. */
export interface Agent {
  report(report: Json): Promise<Json>;
  list(options?: Json): Promise<Json>;
  show(id: string): Promise<Json>;
  claim(id?: string, options?: Json): Promise<Json>;
  update(action: string, id: string, options?: Json): Promise<Json>;
  wait(id: string, timeout: string): Promise<Json>;
}

export const INTERFACES: Record<string, (world: World) => Agent | Promise<Agent>> = {
  "the library": library,
  "the CLI": cliAgent,
  "the API": api,
  "MCP 2025 on stdio": async (world) => mcpAgent(await overStdio(world, 2025)),
  "MCP 2026 on stdio": async (world) => mcpAgent(await overStdio(world, 2026)),
  "MCP 2025 on HTTP": (world) => startServer(world).then((s) => overHttp(s.url, s.agent_token, 2025).then(mcpAgent)),
  "MCP 2026 on HTTP": (world) => startServer(world).then((s) => overHttp(s.url, s.agent_token, 2026).then(mcpAgent)),
};

function library(world: World): Agent {
  const catalog: Json = openCatalog({ home: world.home, cwd: world.root, env: {} });
  onTestFinished(() => catalog.close());
  return {
    report: (report) => catalog.report(report),
    list: (options) => catalog.list(options),
    show: (id) => catalog.show(id),
    claim: (id, options) => catalog.claim(id, options),
    update: (action, id, { text, upstream, ...options } = {}) =>
      catalog[action](id, ...[text ?? upstream ?? []].flat(), options),
    wait: (id, timeout) => catalog.wait(id, { timeout }),
  };
}

export function cliAgent(world: World): Agent {
  async function run(words: (string | undefined)[], options: Json = {}) {
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const { stdout } = await world.run(...words.filter((word) => word !== undefined), ...flags, "--json");
    const json = JSON.parse(stdout);
    if (json.error) throw json.error;
    return json;
  }
  return {
    report: ({ title, ...options }) => run(["report", title], options),
    list: (options) => run(["list"], options),
    show: (id) => run(["show", id]),
    claim: (id, options) => run(["claim", id], options),
    update: (action, id, { text, upstream, ...options } = {}) => run([action, id, text ?? upstream], options),
    wait: (id, timeout) => run(["wait", id], { timeout }),
  };
}

export function apiAgent(request: (path: string, body?: object) => Promise<Json>): Agent {
  const at = (id: string) => `/blockers/${encodeURIComponent(id)}`;
  return {
    report: (report) => request("/blockers", report),
    list: (options) => request(`/blockers?${new URLSearchParams(options)}`),
    show: (id) => request(at(id)),
    claim: (id, options = {}) => request(id === undefined ? "/claim" : `${at(id)}/claim`, options),
    update: (action, id, options = {}) => request(`${at(id)}/${action}`, options),
    wait: (id, timeout) => request(`${at(id)}/wait?timeout=${timeout}`),
  };
}

async function api(world: World): Promise<Agent> {
  return apiAgent((await startServer(world)).agent);
}

export function mcpAgent({ call }: { call(name: string, input?: object): Promise<Json> }): Agent {
  return {
    report: (report) => call("report", report),
    list: (options) => call("list", options),
    show: (id) => call("show", { id }),
    claim: (id, options) => call("claim", { id, ...options }),
    update: (action, id, options) => call("update", { id, action, ...options }),
    wait: (id, timeout) => call("wait", { id, timeout }),
  };
}
