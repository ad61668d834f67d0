import { join } from "node:path";
import { isRecord, messageOf, type Problem } from "@blocker/schema";
import { type HomePaths, homeTarget, writeDerived } from "@blocker/store";
import { type Boundaries, type Inspection, inspect, type Settings } from "@blocker/watchdog";
import { readMap } from "./files.ts";
import type { Reading } from "./walk/reading.ts";

/** Walks the classes over each source that was read, and keeps the boundaries of the `kept` sources for the next cycle. */
export function examine(
  paths: HomePaths,
  readings: readonly Reading[],
  kept: readonly string[],
  settings: Settings,
): { inspections: Map<Reading, Inspection>; problems: Problem[] } {
  const file = join(paths.patrol, "boundaries.json");
  const problems: Problem[] = [];
  let boundaries = new Map<string, Boundaries>();
  try {
    boundaries = readMap(file, isBoundaries);
  } catch (error) {
    problems.push({ path: file, message: `${messageOf(error)} It was begun anew.` });
  }
  const inspections = new Map<Reading, Inspection>();
  for (const reading of readings) {
    if (!reading.snapshot) continue;
    const inspection = inspect(reading.snapshot, settings, boundaries.get(reading.id));
    inspections.set(reading, inspection);
    boundaries.set(reading.id, inspection.boundaries);
  }
  writeDerived(
    homeTarget(file),
    JSON.stringify([...boundaries].filter(([id, cards]) => cards.length > 0 && kept.includes(id))),
  );
  return { inspections, problems };
}

function isBoundaries(value: unknown): value is Boundaries {
  return Array.isArray(value) && value.every((pair) => Array.isArray(pair) && isRecord(pair[1]));
}
