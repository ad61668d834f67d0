import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";
import { REPOSITORY } from "./workspace.ts";

/** The machine's settings for npm, but none of the checkout's tools, which `npm run` puts on the PATH. */
const OUTSIDE = {
  ...process.env,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(REPOSITORY))
    .join(delimiter),
};

/** What a program prints. It rejects, with all the output, unless the program succeeds. */
export function run([program = "", ...args]: string[], cwd: string, env: NodeJS.ProcessEnv = OUTSIDE): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: Infinity }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
}

/** The path of a command that is installed in `folder`. */
export function binIn(folder: string, name: string): string {
  return join(folder, "node_modules", ".bin", name);
}
