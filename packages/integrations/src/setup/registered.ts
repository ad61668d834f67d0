import { AGENTS, type AgentName } from "./agents.ts";
import type { Invocation } from "./command-line.ts";
import { type Handler, handlersIn } from "./hook-settings.ts";
import { serverFormatOf } from "./server-settings.ts";
import { inspect, openSettings } from "./settings-file.ts";

/** What a project's settings hold of Blocker for one agent. */
export interface Registered {
  server: Invocation | null;
  handlers: Handler[];
}

/** Null when the agent is not set up there. */
export function readRegistered(root: string, name: AgentName): Registered | null {
  const { serverFile, hookFiles } = AGENTS[name];
  const file = openSettings(root, serverFile);
  const server = file && inspect(file, (text) => serverFormatOf(serverFile).read(text));
  const handlers = [...new Set(Object.values(hookFiles))]
    .flatMap((hookFile) => openSettings(root, hookFile) ?? [])
    .flatMap((settings) => inspect(settings, handlersIn));
  return server || handlers.length > 0 ? { server, handlers } : null;
}
