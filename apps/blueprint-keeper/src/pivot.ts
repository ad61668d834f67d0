import { CHANGE_TYPES, type Documents, type Pivot, SEVERITIES, withEntry } from "@blocker/blueprint";
import { BlockerError, oneLine } from "@blocker/schema";
import type { ReadDocuments } from "./documents.ts";
import { naming } from "./files.ts";
import type { PivotRequest } from "./types.ts";

const LONGEST_SUMMARY = 500;

/** The blueprint as it will be once the pivot's entry is written. */
export function withPivot(
  { documents, faults }: ReadDocuments,
  request: PivotRequest,
  changed: string[],
  now: Date,
): { id: string; documents: Documents } {
  const pivot = pivotOf(request, changed);
  const [fault] = faults;
  if (!documents || fault) {
    throw new BlockerError(
      "invalid_file",
      `${fault?.file}: ${fault?.cause} Nothing was written.`,
      "Restore it, or run `blocker blueprint init` for starter files.",
    );
  }
  const { changelog } = documents;
  const { id, text } = naming(changelog.file, () => withEntry(changelog, pivot, now));
  return { id, documents: { ...documents, changelog: { ...changelog, text } } };
}

function pivotOf(
  { summary, type = "pivot", severity = "major", affects = [] }: PivotRequest,
  documents: string[],
): Pivot {
  if (!/[\p{L}\p{N}]/u.test(summary) || summary.length > LONGEST_SUMMARY) {
    throw new BlockerError(
      "usage",
      `Say what changed, in 1 to ${LONGEST_SUMMARY} characters.`,
      'For example: blocker blueprint pivot "Move from React to Svelte"',
    );
  }
  const affected = affects.flatMap((ids) => ids.split(/[\s,]+/)).filter(Boolean);
  return {
    summary,
    type: choice(CHANGE_TYPES, type, "type"),
    severity: choice(SEVERITIES, severity, "severity"),
    affected,
    documents,
  };
}

function choice<T extends string>(values: readonly T[], given: string, what: string): T {
  const value = values.find((one) => one === given.toLowerCase());
  if (value) return value;
  throw new BlockerError(
    "usage",
    `"${oneLine(given)}" is not a ${what} of change.`,
    `Give one of ${values.join(", ")}.`,
  );
}
