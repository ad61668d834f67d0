import { setTimeout as sleep } from "node:timers/promises";
import { BlockerError } from "@blocker/schema";
import { cadenceOf } from "./pace.ts";
import { runPatrol } from "./run.ts";
import type { PatrolOptions, PatrolResult } from "./types.ts";

export interface Listener {
  onCycle(result: PatrolResult): Promise<void>;
  onFailure(error: unknown): void;
}

/** Patrols until the signal, whatever becomes of a cycle, and returns the last result. Only wrong usage ends it sooner. */
export async function keepPatrolling(
  options: PatrolOptions & Required<Pick<PatrolOptions, "every" | "signal">>,
  { onCycle, onFailure }: Listener,
): Promise<PatrolResult> {
  const { signal } = options;
  const every = cadenceOf(options.every);
  let last: PatrolResult | undefined;
  while (!signal.aborted) {
    let pause = every;
    try {
      last = await runPatrol(options);
      pause = last.next_in_ms ?? every;
      await onCycle(last);
    } catch (error) {
      if (error instanceof BlockerError && error.code === "usage") throw error;
      if (!signal.aborted) onFailure(error);
    }
    // It rejects only on the signal, which ends the loop.
    await sleep(pause, null, { signal }).catch(() => {});
  }
  if (!last) throw new BlockerError("failed", "The patrol was stopped before a cycle had finished.");
  return last;
}
