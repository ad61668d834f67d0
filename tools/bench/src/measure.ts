import { truncate } from "@blocker/schema";
import { INTERFACES, type Requests, type Via } from "./interfaces/index.ts";
import type { Outcome } from "./rig.ts";
import type { Operation } from "./suite.ts";
import type { World } from "./world.ts";

/** A call to a process that stays is short, so one pause moves a median of five. Each run uses up a blocker, though. */
const MORE_RUNS = 3;
const ENOUGH_FOR_MORE_RUNS = 10_000;

export interface Method {
  runs: number;
  /** Compare CPU time, which a busy machine disturbs less than the time on the clock. */
  cpu?: boolean;
}

export interface Figures {
  ms: number;
  /** Of `node -e 0`, around the same runs. */
  baselineMs: number;
  peakMb: number | undefined;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Throws when a run fails or its answer is wrong. */
export async function measure<V extends Via>(
  world: World,
  operation: Operation,
  via: V,
  method: Method,
): Promise<Figures> {
  const { runs, cpu = false } = method;
  const timeOf = (outcome: Outcome): number => (cpu ? (outcome.cpuMs ?? NaN) : outcome.ms);
  const baselines: number[] = [];
  const connection = await INTERFACES[via](world);

  function timeBaseline(): void {
    baselines.push(timeOf(world.rig.timeNode(["-e", "0"], world.place, cpu)));
  }

  async function run(counts: boolean): Promise<Outcome> {
    const step = await operation.step(world);
    const request = (step as Partial<Requests>)[via];
    if (!request) throw new Error(`Its step has no request for ${via}.`);
    if (counts) timeBaseline();
    const outcome = await connection.send(request, cpu || !counts);
    if (counts) timeBaseline();
    if (step.check(outcome.answer as never)) return outcome;
    throw new Error(`The answer is wrong: ${truncate(JSON.stringify(outcome.answer), 2000)}`);
  }

  try {
    const { warmUps = 1 } = connection;
    const timed = warmUps > 1 && world.items.length >= ENOUGH_FOR_MORE_RUNS ? MORE_RUNS * runs : runs;
    const times: number[] = [];
    let peakMb: number | undefined;
    for (let round = 0; round < warmUps + timed; round++) {
      const counts = round >= warmUps;
      const outcome = await run(counts);
      if (counts) times.push(timeOf(outcome));
      if (outcome.peakMb) peakMb = Math.max(outcome.peakMb, peakMb ?? 0);
    }
    return { ms: median(times), baselineMs: median(baselines), peakMb };
  } finally {
    await connection.close?.();
  }
}
