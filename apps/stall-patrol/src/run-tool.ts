import { execFile } from "node:child_process";
import { isMissing } from "@blocker/schema";
import { excerpt } from "@blocker/watchdog";

const TIME_LIMIT_MS = 30_000;

export interface ToolOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Runs a program with no shell. It is let finish even when the patrol is stopping, so that its outcome is known. */
export function runTool(program: string, args: readonly string[], { cwd, env }: ToolOptions): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { cwd, env, timeout: TIME_LIMIT_MS, killSignal: "SIGKILL" },
      (error, _, stderr) => {
        if (!error) return resolve();
        const cause = isMissing(error)
          ? "was not found"
          : error.killed
            ? `took over ${TIME_LIMIT_MS / 1000} seconds`
            : `failed (${excerpt(stderr) || error.code})`;
        reject(new Error(`${[program, args[0]].filter(Boolean).join(" ")} ${cause}.`));
      },
    );
    child.stdin?.end();
  });
}
