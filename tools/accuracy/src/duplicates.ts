import { nearest, type Searchable } from "@blocker/recurrence";
import { classify, firstSentence, type PlacedItem } from "@blocker/triage";

/** An item of `project` that was closed as a duplicate of `original`. */
export interface Pair {
  project: string;
  duplicate: string;
  original: string;
}

export type Item = Pick<PlacedItem, "id" | "title" | "labels" | "brief">;

/** A tracker item as a blocker would hold it, whatever its status: its action is its first sentence of detail. */
export function searchableOf(project: string, { id, title, labels, brief = "" }: Item): Searchable {
  const detail = brief.replace(/^#.*$/gm, "").trim();
  const { category, tags, where } = classify({ title, detail, labels });
  return {
    id,
    status: "idle",
    project_path: project,
    category,
    tags,
    title,
    user_action_required: firstSentence(detail) || title,
    where_to_act: where,
  };
}

/** Why the original is not among the three matches of its duplicate; null when it is. */
export function missOf({ duplicate, original }: Pair, blockers: Searchable[]): string | null {
  const subject = blockers.find(({ id }) => id === duplicate);
  // A close reason may name the original without its tracker's prefix.
  const isOriginal = ({ id }: { id: string }): boolean => id === original || id.endsWith(`-${original}`);
  if (!subject || !blockers.some(isOriginal)) return `${subject ? original : duplicate} is not in the tracker`;
  const matches = nearest(subject, blockers);
  return matches.some(isOriginal) ? null : `${duplicate} gave ${matches.map(({ id }) => id).join(", ")}, not ${original}`;
}
