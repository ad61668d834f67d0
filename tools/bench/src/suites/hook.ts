import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "@blocker/schema";
import { BAD_SHAPES, ON_DISK } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";
import type { World } from "../world.ts";

const via = { hook: { 1000: 3, 10000: 3 } };

/** From a session in the project that has the most blockers. */
function eventIn(world: World, name: string): object {
  const [largest] = [...groupBy(world.items, ({ project }) => project)].sort(([, a], [, b]) => b.length - a.length);
  return { hook_event_name: name, session_id: "bench", cwd: join(world.root, largest?.[0] ?? ""), tool_name: "Bash" };
}

function isWaiting({ home }: World): boolean {
  return existsSync(join(home, ".agents/.dev/ai/blockers/.agent-waits/bench.json"));
}

export default {
  inputs: [ON_DISK, ...BAD_SHAPES.filter(({ name }) => name === "one-project")],
  operations: [
    {
      name: "hook SessionStart",
      via,
      step: (world) => ({
        hook: eventIn(world, "SessionStart"),
        check: (text: string) => text.includes("Still blocked"),
      }),
    },
    {
      name: "hook PermissionRequest",
      via,
      step: (world) => ({ hook: eventIn(world, "PermissionRequest"), check: () => isWaiting(world) }),
    },
    {
      name: "hook PostToolUse",
      via,
      step: (world) => ({
        hook: eventIn(world, "PostToolUse"),
        check: (text: string) => text === "" && !isWaiting(world),
      }),
    },
  ],
} satisfies Suite;
