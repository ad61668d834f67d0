import { isDismissed, isOpen } from "@blocker/schema";
import type { Snapshot } from "@blocker/store";
import { isFinding, pathOf, sightingsOf } from "@blocker/triage";
import type { ProjectReading } from "./read-projects.ts";
import type { ScanResult } from "./types.ts";

type Doubts = Pick<ScanResult, "doubted" | "disputed">;

/** The entries in doubt that are no blockers, and the open blockers whose entry a model rejects. */
export function doubtsIn(readings: readonly ProjectReading[], { projects }: Snapshot): Doubts {
  const doubts: Doubts = { doubted: [], disputed: [] };
  for (const { sources } of readings) {
    if (!sources.readings.some(({ doubted }) => doubted?.length)) continue;
    const stored = projects.find(({ project }) => project.path === sources.project.path)?.blockers ?? [];
    const blockers = stored.map((blocker) => blocker.peek()).filter((one) => isOpen(one.status) || isDismissed(one));
    const titles = new Set(blockers.map(({ title }) => title));
    const open = new Map(blockers.filter(({ status }) => isOpen(status)).map((one) => [one.source_key, one]));
    for (const sighting of [...sightingsOf(sources).values()].filter(isFinding).filter(({ isDoubted }) => isDoubted)) {
      const { line, title, rejection: reason } = sighting.entry;
      const blocker = open.get(sighting.sourceKey);
      if (blocker && reason !== undefined) doubts.disputed.push({ id: blocker.id, title: blocker.title, reason });
      else if (!blocker && !titles.has(title)) doubts.doubted.push({ path: pathOf(sighting), line, title, reason });
    }
  }
  return doubts;
}
