import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type AgentWait, type Problem, problemAt, unlessMissing } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";
import { readOptional } from "./read-file.ts";
import { homeTarget, writeDerived } from "./write-file.ts";

// Each session has a file of its own, which is replaced in one step, so a hook never waits for a lock.

const LONGEST_NAME = 120;
const TEXT_FIELDS = ["agent", "session", "cwd", "kind", "detail", "since"] as const;

export function recordWait(paths: HomePaths, wait: AgentWait): void {
  writeDerived(homeTarget(pathOf(paths, wait.session)), `${JSON.stringify(wait)}\n`);
}

export function clearWait(paths: HomePaths, session: string): void {
  rmSync(pathOf(paths, session), { force: true });
}

export function readWait(paths: HomePaths, session: string): AgentWait | null {
  return waitIn(readOptional(pathOf(paths, session)));
}

export function readWaits({ agentWaits: folder }: HomePaths): { waits: AgentWait[]; problems: Problem[] } {
  const waits: AgentWait[] = [];
  const problems: Problem[] = [];
  for (const name of (unlessMissing(() => readdirSync(folder)) ?? []).filter((one) => one.endsWith(".json"))) {
    const path = join(folder, name);
    try {
      const text = readOptional(path);
      const wait = waitIn(text);
      if (wait) waits.push(wait);
      else if (text !== null) problems.push({ path, message: "This record of an agent's wait is damaged. Delete it." });
    } catch (error) {
      problems.push(problemAt(path, error));
    }
  }
  return { waits, problems };
}

function waitIn(text: string | null): AgentWait | null {
  try {
    const wait = JSON.parse(text ?? "{}") as AgentWait;
    const isWhole = TEXT_FIELDS.every((field) => typeof wait[field] === "string") && Date.parse(wait.since);
    return isWhole && (wait.agent === "claude" || wait.agent === "codex") ? wait : null;
  } catch {
    return null;
  }
}

function pathOf({ agentWaits }: HomePaths, session: string): string {
  return join(agentWaits, `${session.slice(0, LONGEST_NAME).replace(/[^\w-]/g, "_")}.json`);
}
