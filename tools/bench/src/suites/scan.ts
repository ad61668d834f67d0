import type { ScanResult } from "@blocker/cataloger";
import { BAD_SHAPES, DISCOVERED, ON_DISK } from "../inputs/index.ts";
import type { Operation, Suite } from "../suite.ts";
import type { World } from "../world.ts";

function foundAll({ totals, problems }: ScanResult, world: World): boolean {
  return totals.total === world.items.length && problems.length === 0;
}

export const rescan: Operation = {
  name: "scan, nothing changed",
  via: { cli: { 1000: 10, 10000: 30 } },
  memoryMb: 300,
  step: (world) => ({
    cli: ["scan"],
    check: (result: ScanResult) => foundAll(result, world) && result.changes.length === 0,
  }),
};

const firstScan: Operation = {
  name: "first scan",
  via: { cli: { 1000: 60, 10000: 400 } },
  memoryMb: 300,
  step(world) {
    world.reset();
    return { cli: ["scan", ...world.projectPaths], check: (result: ScanResult) => foundAll(result, world) };
  },
};

export default { inputs: [ON_DISK, DISCOVERED, ...BAD_SHAPES], operations: [rescan, firstScan] } satisfies Suite;
