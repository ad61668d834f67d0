import { rmSync } from "node:fs";
import { join } from "node:path";
import type { PatrolResult } from "@blocker/stall-patrol";
import { homePaths } from "@blocker/store";
import { ON_DISK } from "../inputs/index.ts";
import { CARDS, STALLED_EVERY, TRANSCRIPTS, transcriptFiles, writeOrganization } from "../inputs/patrolled.ts";
import type { Operation, Suite } from "../suite.ts";
import { type World, writeFiles } from "../world.ts";

const BLOCKERS = 100;
const LIMITS = { via: { cli: { [BLOCKERS]: 50 } }, memoryMb: 300 };

function finds(count: number, source: string): (result: PatrolResult) => boolean {
  return ({ findings, problems }) =>
    problems.length === 0 && findings.filter((one) => one.source === source).length === count;
}

const databaseOf = (world: World): string => join(world.home, "state.db");
const transcriptsOf = (world: World): string => join(world.home, "transcripts");

const tightbeam: Operation = {
  name: "patrol, 10,000 cards and 100,000 turns",
  ...LIMITS,
  step: (world) => ({
    cli: ["patrol", "--tightbeam", databaseOf(world)],
    check: finds(CARDS / STALLED_EVERY, "tightbeam"),
  }),
};

const transcripts: Operation = {
  name: "patrol, 2,000 transcripts",
  ...LIMITS,
  step(world) {
    // With no cache, every transcript's tail is read.
    rmSync(homePaths(join(world.home, ".agents")).cache, { recursive: true, force: true });
    return {
      cli: ["patrol", "--transcripts", transcriptsOf(world)],
      check: finds(TRANSCRIPTS / STALLED_EVERY, "transcripts"),
    };
  },
};

export default {
  inputs: [{ ...ON_DISK, size: BLOCKERS }],
  setUp(world) {
    world.reset();
    world.scan();
    writeOrganization(databaseOf(world));
    writeFiles(transcriptsOf(world), transcriptFiles(world.projectPaths));
  },
  operations: [tightbeam, transcripts],
} satisfies Suite;
