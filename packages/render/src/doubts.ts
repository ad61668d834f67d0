import type { ProjectState } from "./survey.ts";

export const PARTIAL_TOTALS = "Totals are partial: some projects or files could not be read.";

/** Why a project with nothing to show may still be blocked. */
export const DOUBTS: Partial<Record<ProjectState, string>> = {
  unreachable: "could not be reached",
  incomplete: "not fully read",
  unscanned: "not scanned yet",
};
