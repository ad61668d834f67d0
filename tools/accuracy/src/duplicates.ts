import { nearest, type Searchable } from "@blocker/recurrence";
import { parseBeadsLine, trackerFindings } from "@blocker/triage";

/** An item of `project` that was closed as a duplicate of `original`. */
export interface Pair {
  project: string;
  duplicate: string;
  original: string;
}

/** Every issue of a Beads export, closed and deleted ones too, as a scan would record it if it were blocked. */
export function blockersOf(project: string, jsonl: string): Searchable[] {
  const issues = jsonl.split("\n").flatMap((line, index) => {
    // Later notes and links are left out, since they may give the original away.
    const { id, title, description, labels } = JSON.parse(line.trim() || "{}");
    const issue =
      id && parseBeadsLine(JSON.stringify({ id, title, description, labels, status: "blocked" }), index + 1);
    return issue ? [[issue.key, { ...issue, file: "" }] as const] : [];
  });
  return trackerFindings("beads", [...new Map(issues).values()]).map((finding) => ({
    id: finding.key,
    status: "idle",
    project_path: project,
    category: finding.category,
    tags: finding.tags,
    title: finding.title,
    user_action_required: finding.action,
    where_to_act: finding.where,
  }));
}

/** Why the original is not among the three matches of its duplicate; null when it is. */
export function missOf({ duplicate, original }: Pair, blockers: Searchable[]): string | null {
  const subject = blockers.find(({ id }) => id === duplicate);
  // A close reason may name the original without its tracker's prefix.
  const isOriginal = ({ id }: { id: string }): boolean => id === original || id.endsWith(`-${original}`);
  if (!subject || !blockers.some(isOriginal)) return `${subject ? original : duplicate} is not in the tracker`;
  const matches = nearest(subject, blockers);
  return matches.some(isOriginal)
    ? null
    : `${duplicate} gave ${matches.map(({ id }) => id).join(", ")}, not ${original}`;
}
