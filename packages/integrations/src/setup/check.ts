import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { type Context, defaultHome } from "@blocker/catalog";
import { BlockerError, messageOf, type Project } from "@blocker/schema";
import { realPath } from "@blocker/store";
import which from "which";
import { AGENT_NAMES, AGENTS, type AgentName } from "./agents.ts";
import { checkoutsOf } from "./checkouts.ts";
import type { Invocation } from "./command-line.ts";
import { type Registered, readRegistered } from "./registered.ts";

/** One agent's settings in one checkout. */
export interface AgentSetup {
  agent: AgentName;
  root: string;
  /** They run `blocker` from the PATH, as `setup --share` writes them. */
  shared: boolean;
  /** What `setup` would mend. */
  faults: string[];
  /** Why the settings cannot be read, if they cannot. */
  unreadable: string | null;
}

/** The agents that are set up in a project, and what is wrong with each. Nothing that the settings name is run. */
export function checkSetups(context: Context, project: Project): AgentSetup[] {
  return checkoutsOf(project).flatMap((root) =>
    AGENT_NAMES.flatMap((agent): AgentSetup[] => {
      try {
        const registered = readRegistered(root, agent);
        if (!registered) return [];
        const shared = invocationsIn(registered).every(({ program }) => program.join() === "blocker");
        return [{ agent, root, shared, faults: faultsOf(context, root, agent, registered), unreadable: null }];
      } catch (error) {
        if (!(error instanceof BlockerError)) throw error;
        return [{ agent, root, shared: false, faults: [], unreadable: messageOf(error) }];
      }
    }),
  );
}

function invocationsIn({ server, handlers }: Registered): Invocation[] {
  return [...(server ? [server] : []), ...handlers.map(({ invocation }) => invocation)];
}

function faultsOf(context: Context, root: string, agent: AgentName, registered: Registered): string[] {
  const { server, handlers } = registered;
  const { title, hooks } = AGENTS[agent];
  const missing = hooks
    .map(({ event }) => event)
    .filter((event) => !handlers.some((handler) => handler.event === event));
  const faults = [
    !server && "has no Blocker MCP server",
    missing.length > 0 &&
      (handlers.length > 0 ? `has no Blocker hook for ${missing.join(", ")}` : "has no Blocker hooks"),
    ...invocationsIn(registered).map((invocation) => whyBroken(context, root, invocation)),
  ];
  return [...new Set(faults)].flatMap((fault) => (fault ? `${title} ${fault}.` : []));
}

function whyBroken({ env, store }: Context, root: string, { program, home }: Invocation): string | null {
  const [command = "", ...rest] = program;
  const located = /[/\\]/.test(command) ? resolve(root, command) : command;
  if (!which.sync(located, { path: env.PATH ?? "", nothrow: true }))
    return `runs ${command}, which is missing or cannot be run`;
  const gone = rest.find((script) => isAbsolute(script) && !existsSync(script));
  if (gone) return `runs ${gone}, which does not exist`;
  const used = home ?? (env.BLOCKER_HOME || defaultHome());
  return realPath(resolve(root, used)) === realPath(store.paths.home) ? null : `uses another Blocker home, ${used}`;
}
