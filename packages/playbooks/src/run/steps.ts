import { basename } from "node:path";
import { describeExit, type ProcessOptions, runProcess } from "@blocker/agent";
import { BlockerError } from "@blocker/schema";
import type { MemoryPaths } from "../home.ts";
import { readCredential } from "../permissions/credentials.ts";
import { type Destination, installSecret } from "../permissions/destinations.ts";
import { fill, valuesOf } from "../playbook/placeholders.ts";
import type { Playbook } from "../playbook/playbook.ts";
import { obstacleTo, type Subject } from "./prepare.ts";

export interface StepOptions extends Pick<ProcessOptions, "env" | "signal" | "timeoutMs"> {
  paths: MemoryPaths;
  /** The values to mask. Each credential that is read and each secret that is made is added. */
  secrets: string[];
}

/**
 * Runs a playbook's commands in order, and rejects at the first that fails. They share one time limit.
 * They run in the playbooks folder, so that a relative path never names a project's code.
 */
export async function runSteps(playbook: Playbook, subject: Subject, options: StepOptions): Promise<void> {
  const obstacle = obstacleTo(playbook, subject);
  if (obstacle) throw new BlockerError("failed", `${playbook.file} may not run: ${obstacle}.`);
  const { paths, secrets, timeoutMs, signal } = options;
  const env = { ...(options.env ?? process.env) };
  for (const [variable, file] of Object.entries(playbook.credentials)) {
    const { value, variables } = readCredential(paths, file);
    // The whole of a `.env` file would hand the steps all its other secrets.
    env[variable] = Object.keys(variables).length > 0 ? variables[variable] : value;
    if (!env[variable]) throw new BlockerError("not_found", `The credential ${file} does not set ${variable}.`);
    secrets.push(value, ...Object.values(variables));
  }
  const values = valuesOf(subject.blocker, subject.body);
  const started = performance.now();
  for (const [index, { command, secret }] of playbook.run.entries()) {
    const argv = command.map((word) => fill(word, values));
    const name = `Step ${index + 1} (${basename(argv[0] ?? "")})`;
    const left = Math.max(1, Math.round(timeoutMs - (performance.now() - started)));
    const settings = { cwd: paths.playbooks, env, signal, secrets, timeoutMs: left };
    if (secret && subject.destination) secrets.push(await moveSecret(name, argv, subject.destination, settings));
    else {
      const result = await runProcess(argv, settings);
      if (result.code !== 0) throw new BlockerError("failed", describeExit(name, result));
    }
  }
}

/** Nothing that this step prints is repeated, even when it fails. */
async function moveSecret(name: string, argv: string[], to: Destination, settings: ProcessOptions): Promise<string> {
  const { code, stdout } = await runProcess(argv, { ...settings, secrets: [] });
  const secret = stdout.trim();
  if (code !== 0) throw new BlockerError("failed", describeExit(name, { code, stdout: "", stderr: "" }));
  if (!secret) throw new BlockerError("failed", `${name} printed no secret.`);
  await installSecret(to, secret, settings);
  return secret;
}
