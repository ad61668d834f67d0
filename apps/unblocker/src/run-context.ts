import { commandWords, findProgram, secretsIn } from "@blocker/agent";
import { type Catalog, newAgentName, type View } from "@blocker/catalog";
import {
  type Destination,
  type Grants,
  type Library,
  type MemoryPaths,
  memoryPaths,
  readDestinations,
  readGrants,
  readPlaybooks,
} from "@blocker/playbooks";
import { BlockerError, HOUR_MS, parseDuration } from "@blocker/schema";
import type { UnblockOptions } from "./types.ts";

const DEFAULT_TIMEOUT = "15m";
/** No try may outlast the claim's lease. */
const LONGEST_TIMEOUT_HOURS = 12;

/** The world as it was when the run began. Nothing that an agent or a step then writes can widen what the run does. */
export interface RunContext {
  catalog: Catalog;
  view: View;
  name: string;
  paths: MemoryPaths;
  grants: Grants;
  library: Library;
  destinations: Destination[];
  agent: string | undefined;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** Values to mask. It grows as credentials are read and secrets are made. */
  secrets: string[];
  warnings: string[];
  onProgress(message: string): void;
}

export function runContextOf(catalog: Catalog, view: View, options: UnblockOptions): RunContext {
  const { store, env } = catalog.context;
  const { agent, signal, onProgress = () => {} } = options;
  const paths = memoryPaths(store.paths);
  if (agent !== undefined) requireInstalled(agent, catalog);
  return {
    catalog,
    view,
    name: newAgentName(view.now, "unblocker"),
    paths,
    grants: readGrants(paths),
    library: readPlaybooks(paths),
    destinations: readDestinations(paths),
    agent,
    timeoutMs: timeoutOf(options.timeout ?? DEFAULT_TIMEOUT),
    signal,
    secrets: secretsIn(env),
    warnings: [],
    onProgress,
  };
}

/** Found out now, a mistyped name costs no blocker an attempt. */
function requireInstalled(agent: string, { context: { cwd, env } }: Catalog): void {
  const [program] = commandWords(agent, cwd);
  if (findProgram(program, env)) return;
  throw new BlockerError("usage", `The agent ${program} was not found.`, "Install it, or give its whole path.");
}

function timeoutOf(timeout: string | number): number {
  const length = typeof timeout === "string" ? parseDuration(timeout) : timeout;
  if (length > 0 && length <= LONGEST_TIMEOUT_HOURS * HOUR_MS) return length;
  throw new BlockerError("usage", `The time limit must be above 0, and at most ${LONGEST_TIMEOUT_HOURS} hours.`);
}
