import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";

const REPOSITORY = join(import.meta.dirname, "../../..");

export interface CliOptions {
  /** A scratch folder, which is the user's home; Blocker's own is `.agents` in it. */
  home: string;
  cwd?: string;
  env?: Record<string, string>;
  /** The folder under `apps/` whose bin to run. */
  app?: string;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function binOf(app = "cli"): string {
  return join(REPOSITORY, "apps", app, "bin", app === "cli" ? "blocker.cjs" : `blocker-${app}.cjs`);
}

/** Nothing of the machine's own settings, logins or agent home. */
export function scrubbedEnv(home: string): Record<string, string> {
  return { PATH: process.env.PATH ?? "", HOME: home, USERPROFILE: home };
}

/** Starts a built command, with a stdin that never closes. */
export function startCli(
  args: readonly string[],
  options: CliOptions,
): { child: ChildProcessWithoutNullStreams; done: Promise<CliResult> } {
  const { home, cwd = home, env, app } = options;
  const child = spawn(process.execPath, [binOf(app), ...args], { cwd, env: { ...scrubbedEnv(home), ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  const done = new Promise<CliResult>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
  return { child, done };
}

export function runCli(args: readonly string[], options: CliOptions): Promise<CliResult> {
  return startCli(args, options).done;
}
