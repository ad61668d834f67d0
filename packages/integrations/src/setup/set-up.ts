import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Context, defaultHome, projectFor, registeredAround } from "@blocker/catalog";
import { BlockerError, isInside, type Project, redactSecrets } from "@blocker/schema";
import { realPath } from "@blocker/store";
import { createPatch } from "diff";
import { AGENT_NAMES, AGENTS, type AgentName } from "./agents.ts";
import { applySetup } from "./apply.ts";
import { checkoutsOf } from "./checkouts.ts";
import { wordsOf } from "./command-line.ts";
import { type Part, type PlannedFile, planSetup } from "./plan.ts";

export interface SetupOptions {
  /** `claude` or `codex`. */
  agent: string;
  /** The words that start this Blocker from any folder, such as Node's path and the script's. */
  program: string[];
  /** A name or a path. Defaults to the project around the current folder. */
  project?: string;
  /** Write settings that are fit to commit: they run `blocker` from the PATH. */
  share?: boolean;
  remove?: boolean;
  dryRun?: boolean;
}

export interface FileChange {
  path: string;
  part: Part;
  action: "create" | "update" | "delete";
  /** The changed lines alone, with secrets redacted. */
  diff: string[];
}

export interface SetupResult {
  agent: AgentName;
  title: string;
  root: string;
  dry_run: boolean;
  /** What the hooks run; null when they were removed. */
  command: string[] | null;
  changes: FileChange[];
  /** The project was not in the registry before. */
  registered: boolean;
  next_step: string | null;
  warnings: string[];
}

export async function setUpAgent(context: Context, options: SetupOptions): Promise<SetupResult> {
  const { share = false, remove = false, dryRun = false } = options;
  const { store } = context;
  const agent = agentNamed(options.agent);
  const project = await projectFor(context, options.project, false);
  const root = rootOf(project, realPath(resolve(context.cwd, options.project ?? ".")));
  const home = store.paths.home === defaultHome() ? null : store.paths.home;
  const invocation = remove ? null : { program: share ? ["blocker"] : options.program, home };
  const { files, warnings } = planSetup(store.paths, { root, agent, invocation, share });
  const registered = !remove && !registeredAround((await store.registry()).projects, root);
  if (!dryRun) {
    if (registered) await projectFor(context, options.project);
    await applySetup(store.paths, root, files);
  }
  return {
    agent,
    title: AGENTS[agent].title,
    root,
    dry_run: dryRun,
    command: invocation && wordsOf(invocation, "hook"),
    changes: files.map(changeOf),
    registered,
    next_step: remove ? null : AGENTS[agent].nextStep,
    warnings,
  };
}

function agentNamed(name: string): AgentName {
  const agent = AGENT_NAMES.find((known) => known === name.toLowerCase());
  if (agent) return agent;
  throw new BlockerError("usage", `There is no setup for "${name}".`, `Give ${AGENT_NAMES.join(" or ")}.`);
}

/** An agent reads the settings of the checkout that it runs in, which may be a worktree. */
function rootOf(project: Project, folder: string): string {
  const around = checkoutsOf(project).filter((checkout) => isInside(checkout, folder));
  const root = around.sort((a, b) => b.length - a.length)[0] ?? project.path;
  if (!isInside(root, realPath(homedir()))) return root;
  const message = `${root} holds your own agent settings, and setup changes only a project's.`;
  throw new BlockerError("usage", message, "Run this in a project's folder.");
}

function changeOf({ file: { path, text }, part, after }: PlannedFile): FileChange {
  const lines = createPatch("", text ?? "", after ?? "", undefined, undefined, { context: 0 })
    .trimEnd()
    .split(/\r?\n/);
  const diff = redactSecrets(lines.slice(lines.findIndex((line) => line.startsWith("@@"))).join("\n")).split("\n");
  return { path, part, action: text === null ? "create" : after === null ? "delete" : "update", diff };
}
