import { messageOf } from "@blocker/schema";
import { type Figures, type Method, measure } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { type Batch, type Case, labelOf } from "./select.ts";
import { World } from "./world.ts";

export type Result = Case & Figures;

export interface RunOptions extends Method {
  seed: number;
  onProgress?(line: string): void;
}

export interface Run {
  results: Result[];
  failures: string[];
}

function writeAndScan(world: World): void {
  world.reset();
  world.scan();
}

/** A case that fails gets no figure, and stops no other. */
export async function runBatches(rig: Rig, batches: Batch[], options: RunOptions): Promise<Run> {
  const run: Run = { results: [], failures: [] };
  for (const { suite, input, size, cases } of batches) {
    const world = new World(rig, input, options.seed, size);
    try {
      (suite.setUp ?? writeAndScan)(world);
    } catch (error) {
      run.failures.push(`Setting up ${input.name} at ${size} failed. ${messageOf(error)}`);
      continue;
    }
    for (const each of cases) {
      const label = `${labelOf(each)} at ${size}`;
      try {
        const figures = await measure(world, each.operation, each.via, options);
        run.results.push({ ...each, ...figures });
        options.onProgress?.(`${label}: ${figures.ms.toFixed(1)} ms`);
      } catch (error) {
        run.failures.push(`${label} failed. ${messageOf(error)}`);
        options.onProgress?.(`${label}: failed`);
      }
    }
  }
  return run;
}
