import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { BlockerError, isMissing, MEGABYTE, messageOf } from "@blocker/schema";
import spawn from "cross-spawn";
import { findProgram, searchesCurrentFolder } from "./find-program.ts";
import { tieToThisProcess } from "./lifeline.ts";
import { mask } from "./mask.ts";
import { endGroup, endTree } from "./process-tree.ts";

const MAX_OUTPUT_BYTES = 10 * MEGABYTE;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A process that left the group may keep the pipes open for ever. */
const PIPE_GRACE_MS = 500;

export interface ProcessOptions {
  cwd: string;
  timeoutMs: number;
  /** Defaults to the process's own. */
  env?: Record<string, string | undefined>;
  /** Written to its stdin, which is then closed. */
  input?: string;
  signal?: AbortSignal;
  /** Values that are masked wherever its output holds them. */
  secrets?: readonly string[];
  /** What it leaves running when it exits is not ended. */
  mayLinger?: boolean;
}

export interface ProcessResult {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/**
 * Runs a program with no shell, and with `BLOCKER_AGENT_RUN=1` so that the owner's commands refuse it.
 * On a time-out or an abort, it and its descendants have been ended by the time the promise rejects.
 */
export async function runProcess(argv: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const [program = "", ...args] = argv;
  const { cwd, timeoutMs, env = process.env, input, signal, secrets = [], mayLinger } = options;
  signal?.throwIfAborted();
  const file = searchesCurrentFolder(program) ? findProgram(program, env) : program;
  if (file === null) throw notFound(program);
  // On Windows npm installs programs as `.cmd` files, which Node alone cannot start.
  const child = spawn(file, args, {
    cwd,
    env: { ...env, BLOCKER_AGENT_RUN: "1" },
    detached: process.platform !== "win32",
  }) as ChildProcessWithoutNullStreams;
  const { pid } = child;
  if (pid === undefined) throw notStarted(program, cwd, (await once(child, "error"))[0]);
  const untie = tieToThisProcess(pid);

  const limits = new AbortController();
  const overdue = new BlockerError("timeout", `${program} did not finish within ${timeoutMs / 1000} seconds.`);
  const timer = setTimeout(() => limits.abort(overdue), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const onFlood = (): void =>
    limits.abort(new BlockerError("limit_exceeded", `${program} printed more than ${MAX_OUTPUT_BYTES / MEGABYTE} MB.`));
  const [stdout, stderr] = [collect(child.stdout, onFlood), collect(child.stderr, onFlood)];
  const closed = once(child, "close");
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);

  const stop = AbortSignal.any(signal ? [signal, limits.signal] : [limits.signal]);
  try {
    const [code] = await once(child, "exit", { signal: stop });
    clearTimeout(timer);
    if (!mayLinger) await endGroup(pid);
    await Promise.race([closed, sleep(PIPE_GRACE_MS, null, { ref: false })]);
    limits.signal.throwIfAborted();
    return { code, stdout: mask(stdout(), secrets), stderr: mask(stderr(), secrets) };
  } catch (error) {
    if (child.exitCode === null && child.signalCode === null) await endTree(pid);
    throw stop.reason ?? error;
  } finally {
    clearTimeout(timer);
    untie();
    for (const stream of child.stdio) stream?.destroy();
  }
}

function collect(stream: Readable, onFlood: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES) onFlood();
    else chunks.push(chunk);
  });
  return () => new TextDecoder().decode(Buffer.concat(chunks));
}

function notStarted(program: string, cwd: string, error: unknown): BlockerError {
  // The system gives one code for both.
  if (!existsSync(cwd)) return new BlockerError("not_found", `${program} cannot run in ${cwd}, which does not exist.`);
  return isMissing(error)
    ? notFound(program)
    : new BlockerError("failed", `${program} could not be started: ${messageOf(error)}`);
}

function notFound(program: string): BlockerError {
  return new BlockerError("not_found", `${program} was not found.`, "Install it, or give its whole path.");
}
