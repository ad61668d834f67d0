import { type RecordedStall, STALL_CLASSES, type StallClass } from "@blocker/schema";
import type { PatrolResult, SourceReport } from "./types.ts";
import type { Reading } from "./walk/reading.ts";

/** Which classes are clear. One that could not be looked for everywhere is not. */
export function coverageOf(
  readings: readonly Reading[],
  findings: readonly RecordedStall[],
): Pick<PatrolResult, "sources" | "clear" | "not_observable"> {
  const found = new Set(findings.flatMap((finding) => [finding.class, `${finding.class} ${finding.source_id}`]));
  const sources = readings.map(({ id, kind, path, snapshot, problems }): SourceReport => {
    const state = !snapshot ? "unreadable" : problems.length > 0 ? "partial" : "read";
    const absent = STALL_CLASSES.filter((name) => !found.has(`${name} ${id}`));
    const clear = absent.filter((name) => state === "read" && snapshot?.shows.includes(name));
    return {
      id,
      kind,
      path,
      state,
      cards: snapshot?.cards?.length ?? 0,
      clear,
      not_observable: absent.filter((name) => !clear.includes(name)),
    };
  });
  const mayHide = (name: StallClass): boolean =>
    readings.some(({ snapshot, problems }) => problems.length > 0 && (snapshot?.shows.includes(name) ?? true));
  const absent = STALL_CLASSES.filter((name) => !found.has(name));
  const clear = absent.filter((name) => !mayHide(name) && sources.some((source) => source.clear.includes(name)));
  return { sources, clear, not_observable: absent.filter((name) => !clear.includes(name)) };
}
