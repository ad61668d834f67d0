import { existsSync } from "node:fs";
import { prose } from "@blocker/render";
import { type BlueprintHealth, messageOf, parseTime, timestamp } from "@blocker/schema";
import { readBlueprintStatus } from "@blocker/sources";
import { type Snapshot, statusFolder } from "@blocker/store";

const GRAVEST_FIRST = ["critical", "high", "medium", "low"];

/** What the blueprint keeper last recorded, by project path. Kept by the scan, so that a claim reads none of it. */
export async function readBlueprints({ projects }: Snapshot): Promise<Record<string, BlueprintHealth>> {
  const blueprints: Record<string, BlueprintHealth> = {};
  for (const { project } of projects) {
    // Most scans then load no YAML parser.
    if (!existsSync(statusFolder(project.path))) continue;
    const health = await healthOf(project.path).catch((error) => unreadable(messageOf(error)));
    if (health) blueprints[project.path] = health;
  }
  return blueprints;
}

async function healthOf(root: string): Promise<BlueprintHealth | null> {
  const status = await readBlueprintStatus(root);
  if (!status) return null;
  const checked = parseTime(status.updated_at);
  if (!checked) return unreadable("blueprint-status.md has no updated_at. Run `blocker blueprint cycle`.");
  const [gravest] = status.active_concerns.toSorted(
    (a, b) => GRAVEST_FIRST.indexOf(a.severity) - GRAVEST_FIRST.indexOf(b.severity),
  );
  return {
    state: status.cascade_in_progress ? "pivoting" : status.alignment_score,
    checked_at: timestamp(checked),
    concern: gravest ? prose(gravest.concern) : null,
    concerns: status.active_concerns.length,
  };
}

function unreadable(cause: string): BlueprintHealth {
  return { state: "unreadable", checked_at: null, concern: prose(cause), concerns: 1 };
}
