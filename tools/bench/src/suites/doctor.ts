import { rmSync } from "node:fs";
import type { Changed, Restored } from "@blocker/catalog";
import { ON_DISK } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";

/** It rehearses a scan, and may take as much memory as one. */
const memoryMb = 300;

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "doctor",
      via: { cli: {} },
      memoryMb,
      step: () => ({ cli: ["doctor"], check: ({ ok }: { ok: boolean }) => ok }),
    },
    {
      name: "doctor --restore",
      via: { cli: {} },
      memoryMb,
      step(world) {
        const { path } = world.blocker<Changed>("answer", world.take().id, "Yes").blocker;
        rmSync(path);
        return {
          cli: ["doctor", "--restore"],
          check: ({ restored }: { restored: Restored }) => restored.files.join() === path,
        };
      },
    },
  ],
} satisfies Suite;
