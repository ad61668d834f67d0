import { existsSync } from "node:fs";
import { join } from "node:path";
import { BlockerError } from "@blocker/schema";
import type { HomePaths } from "@blocker/store";
import { AGENT_NAMES, AGENTS, type AgentName } from "./agents.ts";
import type { Invocation } from "./command-line.ts";
import { withHooks, withoutHooks } from "./hook-settings.ts";
import { hasInstructions, withInstructions, withoutInstructions } from "./instructions.ts";
import { originalOf, type Receipt, receiptFor } from "./receipt.ts";
import { readRegistered } from "./registered.ts";
import { serverFormatOf } from "./server-settings.ts";
import { type Edit, edited, inspect, openSettings, type SettingsFile } from "./settings-file.ts";

export type Part = "server" | "hooks" | "instructions";

export interface Goal {
  root: string;
  agent: AgentName;
  /** Null takes Blocker out. */
  invocation: Invocation | null;
  share: boolean;
}

export interface PlannedFile {
  file: SettingsFile;
  part: Part;
  after: string | null;
  /** Undefined leaves the one from an earlier run. */
  receipt?: Receipt | null;
}

interface Target {
  file: SettingsFile;
  part: Part;
  /** Null for a file that should hold nothing of ours. */
  add: Edit | null;
  remove: Edit;
}

/** Every file that would change. Any file that cannot be understood fails the whole plan. */
export function planSetup(paths: HomePaths, goal: Goal): { files: PlannedFile[]; warnings: string[] } {
  const warnings: string[] = [];
  const targets = [...settingsTargets(goal, warnings), ...instructionTargets(goal, warnings)];
  const files = targets
    // Through a link, two names can be one file.
    .filter((target) => target === targets.find(({ file }) => file.path === target.file.path))
    .map((target) => planFile(paths, target))
    .filter(({ file, after }) => after !== file.text);
  return { files, warnings };
}

function planFile(paths: HomePaths, { file, part, add, remove }: Target): PlannedFile {
  const stripped = edited(file, remove);
  const isUntouched = stripped === file.text;
  if (!add)
    return { file, part, after: isUntouched ? stripped : originalOf(paths, file.path, stripped), receipt: null };
  const after = edited(file, add);
  return {
    file,
    part,
    after,
    receipt: isUntouched ? receiptFor(file.text, edited({ ...file, text: after }, remove)) : undefined,
  };
}

function settingsTargets({ root, agent, invocation, share }: Goal, warnings: string[]): Target[] {
  const { serverFile, hookFiles, hooks } = AGENTS[agent];
  const { own, shared } = hookFiles;
  const server = serverFormatOf(serverFile);
  const target = (name: string, part: Part, add: Edit | null, remove: Edit): Target[] => {
    const file = openSettings(root, name);
    if (!file && add)
      throw new BlockerError("failed", strayLink(root, name), "Make it a file or folder of the project.");
    if (!file) warnings.push(strayLink(root, name));
    return file ? [{ file, part, add, remove }] : [];
  };
  return [
    ...target(serverFile, "server", invocation && ((text) => server.add(text, invocation)), (text) =>
      server.remove(text),
    ),
    ...target(
      share ? shared : own,
      "hooks",
      invocation && ((text) => withHooks(text, hooks, invocation)),
      withoutHooks,
    ),
    // The agent merges both files, and would run the hook twice.
    ...(own === shared ? [] : target(share ? own : shared, "hooks", null, withoutHooks)),
  ];
}

function instructionTargets({ root, agent, invocation }: Goal, warnings: string[]): Target[] {
  const part = "instructions";
  const remove = withoutInstructions;
  const names = AGENTS[agent].instructionFiles;
  const candidates = names.map((name) => openSettings(root, name));
  const existing = candidates.filter((file): file is SettingsFile => typeof file?.text === "string");
  if (!invocation) {
    return existing
      .filter((file) => !servesOtherAgent(root, agent, file))
      .map((file) => ({ file, part, add: null, remove }));
  }
  const file = existing.find((one) => inspect(one, hasInstructions)) ?? existing[0] ?? candidates.at(-1);
  if (!file) {
    warnings.push(`${strayLink(root, names.at(-1) ?? "")} The agent gets no instructions from Blocker.`);
    return [];
  }
  const imports = agent === "claude" && file.text === null && existsSync(join(root, "AGENTS.md"));
  return [{ file, part, add: (text) => withInstructions(text, imports), remove }];
}

/** CLAUDE.md is often a link to AGENTS.md, and then both agents read the one section. */
function servesOtherAgent(root: string, agent: AgentName, { path }: SettingsFile): boolean {
  return AGENT_NAMES.filter((other) => other !== agent).some(
    (other) =>
      AGENTS[other].instructionFiles.some((name) => openSettings(root, name)?.path === path) &&
      readRegistered(root, other),
  );
}

function strayLink(root: string, name: string): string {
  return `${join(root, name)} is reached by a link that leads to none of the project's own files, so it is left alone.`;
}
