import type { UnblockOptions, UnblockResult } from "./types.ts";

/**
 * Takes the first blocker about which something can be done, and clears it with proof or puts it to the owner.
 * However it ends, it holds no claim afterwards.
 *
 * @example
 * const { cycles, skipped } = await runUnblocker({ project: "shop", all: true });
 */
export async function runUnblocker(options: UnblockOptions = {}): Promise<UnblockResult> {
  // Loaded here, so that a program which only mounts the commands starts quickly.
  return (await import("./unblock.ts")).unblock(options);
}
