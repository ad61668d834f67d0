import type { PatrolOptions, PatrolResult } from "./types.ts";

/**
 * Runs one cycle: reads every source, finds the stalls, records them and tells the owner what is new.
 * It keeps nothing in the process, and two cycles in one home take turns.
 *
 * @example
 * const { findings, next_in_ms } = await runPatrol({ tightbeam: "state.db", every: "10m", signal });
 */
export async function runPatrol(options: PatrolOptions = {}): Promise<PatrolResult> {
  // Loaded here, so that a program which only mounts the commands starts quickly.
  return (await import("./cycle.ts")).cycle(options);
}
