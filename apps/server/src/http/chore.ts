import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { BlockerError, DAY_MS, messageOf, parseDuration, redactSecrets } from "@blocker/schema";
import type { ServerOptions } from "../types.ts";

export interface Workplace extends Pick<ServerOptions, "bin" | "cwd" | "env" | "onWarning"> {
  /** Options that every command gets. */
  flags: readonly string[];
  /** Ends the timer and any run. */
  signal: AbortSignal;
}

/** Milliseconds between runs; 0 is never. */
export function intervalOf(duration: string): number {
  const interval = parseDuration(duration);
  if (interval === 0 || (interval >= 1000 && interval <= DAY_MS)) return interval;
  throw new BlockerError("usage", `"${duration}" is not from 1 second to 1 day.`, "Give 0 for never.");
}

/** A `blocker` command that runs in a process of its own, one at a time. */
export class Chore<Reply extends object> {
  readonly #command: readonly string[];
  readonly #place: Workplace;
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<Reply> | undefined;

  constructor(command: readonly string[], place: Workplace) {
    this.#command = command;
    this.#place = place;
  }

  /** The JSON of a run that starts after this call. Those who ask during one run share the next. */
  run(): Promise<Reply> {
    if (this.#next) return this.#next;
    this.#next = this.#running.then(() => {
      this.#next = undefined;
      return this.#spawn();
    });
    this.#running = this.#next.catch(() => {});
    return this.#next;
  }

  /** Runs it whenever `intervalMs` has passed, of which `elapsedMs` already has. A lasting failure is told once. */
  async repeat(intervalMs: number, elapsedMs: number): Promise<void> {
    const { signal, onWarning } = this.#place;
    let pause = Math.min(Math.max(intervalMs - elapsedMs, 0), intervalMs);
    let told = "";
    while (intervalMs > 0 && !signal.aborted) {
      try {
        await sleep(pause, undefined, { signal });
        await this.run();
        told = "";
      } catch (error) {
        const isDoneElsewhere = error instanceof BlockerError && error.code === "scan_running";
        const message = redactSecrets(`The ${this.#command[0]} failed, and will be tried again. ${messageOf(error)}`);
        if (!signal.aborted && !isDoneElsewhere && message !== told) onWarning?.(message);
        told = message;
      }
      pause = intervalMs;
    }
  }

  #spawn(): Promise<Reply> {
    const { bin, flags, cwd, env, signal } = this.#place;
    const args = [bin, ...this.#command, ...flags, "--json"];
    return new Promise((resolve, reject) => {
      execFile(process.execPath, args, { cwd, env, signal, maxBuffer: Infinity }, (failure, stdout) => {
        try {
          const { error, ...reply } = JSON.parse(stdout);
          if (error) reject(new BlockerError(error.code, error.message, error.hint));
          else resolve(reply);
        } catch (cause) {
          reject(failure ?? cause);
        }
      });
    });
  }
}
