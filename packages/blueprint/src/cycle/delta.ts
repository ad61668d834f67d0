import { parseTime } from "@blocker/schema";
import { sha256 } from "../hash.ts";
import { goalsOf, goalTerms, subjectTerms, tokensIn } from "../rules/subject.ts";
import type { Blueprint, Change, Document, Documents } from "../types.ts";
import type { Baseline, BlueprintStatus } from "./status.ts";

/** What has changed since the last cycle. */
export interface Delta {
  /** Newest first. */
  entries: Change[];
  /** The documents changed, and no entry says why. */
  isUnexplained: boolean;
  droppedGoals: { text: string; terms: Set<string> }[];
}

function hashesOf({ vision, architecture, constraints }: Documents): Pick<Baseline, "vision_hash" | "rules_hash"> {
  const short = ({ text }: Document): string => sha256(text.replace(/^\ufeff|\r/g, "")).slice(0, 16);
  return { vision_hash: sha256(vision.text), rules_hash: `${short(architecture)}-${short(constraints)}` };
}

/** The files that differ from what a status file recorded. */
export function editedDocuments(documents: Documents | null, statusText: string | null): string[] {
  if (!documents || !statusText) return [];
  const { vision_hash, rules_hash } = hashesOf(documents);
  const hashes = [vision_hash, ...rules_hash.split("-")];
  return [documents.vision, documents.architecture, documents.constraints]
    .filter((_, index) => !statusText.includes(hashes[index] ?? ""))
    .map(({ file }) => file);
}

export function baselineOf(documents: Documents, blueprint: Blueprint, previous: Baseline | null): Baseline {
  return {
    ...hashesOf(documents),
    seen_entries: blueprint.changelogFault ? (previous?.seen_entries ?? null) : blueprint.changes.map(markOf),
    unfinished_changes: previous?.unfinished_changes ?? [],
    known_goals: goalsOf(blueprint).map(({ title, details, remarks }) => [title, ...details, ...remarks].join(" ")),
  };
}

/** Null when nothing has changed. What is `announced` is new in any case, and with no baseline nothing else is. */
export function deltaOf(
  blueprint: Blueprint,
  current: Baseline,
  previous: BlueprintStatus | null,
  announced: string[],
): Delta | null {
  const seen = new Set(previous?.seen_entries);
  const since =
    parseTime(previous?.updated_at ?? "")
      ?.toISOString()
      .slice(0, 10) ?? "";
  const isNew = (change: Change): boolean =>
    previous?.seen_entries ? !seen.has(markOf(change)) : (change.date ?? "") > since;
  const hasBaseline = Boolean(previous?.vision_hash);
  const entries = blueprint.changes.filter((change) => announced.includes(change.id) || (hasBaseline && isNew(change)));
  const isEdited =
    hasBaseline &&
    (previous?.vision_hash !== current.vision_hash ||
      (previous.rules_hash !== "" && previous.rules_hash !== current.rules_hash));
  if (entries.length === 0 && !isEdited && announced.length === 0) return null;
  const goals = goalsOf(blueprint).map(goalTerms);
  const droppedGoals = (previous?.known_goals ?? [])
    .map((text) => ({ text, terms: subjectTerms(tokensIn(text)) }))
    .filter(({ terms }) => !goals.some((goal) => [...terms].filter((term) => goal.has(term)).length * 2 >= terms.size));
  return { entries, isUnexplained: entries.length === 0, droppedGoals };
}

/** An entry that is given another type, severity or list of orders is new again; a mended typo is not. */
function markOf({ id, type, severity, affected }: Change): string {
  return `${id} ${sha256(JSON.stringify([type, severity, affected])).slice(0, 6)}`;
}
