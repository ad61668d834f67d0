import { truncate } from "@blocker/schema";
import { command, moreLine, problemsText, sections, table } from "@blocker/terminal";
import type { ScanResult } from "../types.ts";
import { agentText } from "./agent.ts";
import { changesText } from "./changes.ts";

const MOST_SHOWN = 100;
const LONGEST_TITLE = 80;

/** A scan that wrote nothing: there were no projects, or it was a dry run. */
export function unwrittenText(result: ScanResult): string {
  if (result.run_id === null) {
    return `No projects registered. Name their folders, as in ${command("scan ~/code/*")}\nCataloger exiting without changes.`;
  }
  const { changes, problems } = result;
  const rows = changes
    .slice(0, MOST_SHOWN)
    .map(({ outcome, project, title }) => [outcome, project, truncate(title, LONGEST_TITLE)]);
  return sections(
    `Dry run of ${changesText(result)}. Nothing was written.`,
    rows.length > 0 && table(["Would be", "Project", "Blocker"], rows),
    changes.length > MOST_SHOWN && moreLine(changes.length - MOST_SHOWN),
    agentText(result),
    problemsText(problems),
  );
}
