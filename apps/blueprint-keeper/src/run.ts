import type { KeeperOptions, KeeperResult } from "./types.ts";

// The work is loaded on demand, so that a program which only mounts the commands starts quickly.

/**
 * Runs one cycle on a project: cascades any change to its blueprint, answers the request, and writes its status.
 *
 * @example
 * const { evaluation } = await runBlueprintKeeper({ project: "/code/shop", check: { text: "Add an iOS app" } });
 */
export async function runBlueprintKeeper(options: KeeperOptions = {}): Promise<KeeperResult> {
  return options.init ? (await import("./init.ts")).init(options) : (await import("./cycle.ts")).cycle(options);
}
