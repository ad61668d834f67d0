import {
  type Blocker,
  type BlockerSummary,
  compareText,
  concat,
  groupBy,
  isHeld,
  isOpen,
  type Line,
  type Status,
  truncate,
} from "@blocker/schema";
import { frontMatter } from "./front-matter.ts";
import { blockerLink, dashed, linesOf, page, sectionLines, text } from "./markdown.ts";
import { lastScanned } from "./phrases.ts";
import type { ProjectView } from "./portfolio.ts";
import { askOf, prose } from "./prose.ts";
import { openCount, tallyProject } from "./tally.ts";
import { workstreamGroups } from "./workstreams.ts";

const MAX_PART = 160;
const HEADINGS: Record<Status, string> = {
  idle: "Idle",
  claimed: "Claimed",
  in_progress: "In progress",
  unresolvable: "Unresolvable",
  stale: "Stale",
  resolved: "Resolved",
  superseded: "Superseded",
};

/** A project's INDEX.md. Ages are counted from its last scan, or from `now` if it had none. */
export function renderProjectIndex(view: ProjectView<Blocker>, now: Date): string {
  return page(projectIndexLines(view, now, view.blockers.map(indexLine)));
}

/** The same for a caller that keeps each blocker's `indexLine`, given in the blockers' order. */
export function projectIndexLines(view: ProjectView, now: Date, lines: readonly string[]): Line[] {
  const { project, scan } = view;
  const lineOf = new Map<BlockerSummary, string>();
  view.blockers.forEach((blocker, index) => {
    lineOf.set(blocker, lines[index] ?? "");
  });
  const tally = tallyProject(view, now);
  const groups = workstreamGroups(view);
  const body = groups.map(({ name, blockers }) =>
    sectionLines(`## Workstream: ${text(name)}`, statusLists("###", blockers, lineOf)),
  );
  return linesOf(
    frontMatter({
      type: "blocker-project-index",
      project: project.name,
      project_path: project.path,
      last_scanned_at: scan?.at ?? null,
      last_cataloger_id: scan?.id ?? null,
      schema_version: 1,
      ...tally,
      all_resolved: openCount(tally.totals) === 0,
      workstreams_present: groups.length > 0,
    }),
    `# Blockers — ${text(project.name)}`,
    lastScanned(scan?.at ?? null),
    ...(body.length > 0 ? body : [statusLists("##", view.blockers, lineOf)]),
  );
}

function statusLists(level: string, blockers: readonly BlockerSummary[], lineOf: Map<BlockerSummary, string>): Line[] {
  const byStatus = groupBy(blockers, ({ status }) => status);
  const lists = Object.entries(HEADINGS).map(([status, heading]) => {
    // Files lie in order of age, so those of one priority are nearly sorted already.
    const byPriority = groupBy(byStatus.get(status as Status) ?? [], ({ priority }) => `${priority}`);
    const listed = concat(
      [...byPriority].sort(([a], [b]) => compareText(a, b)).map(([, group]) => group.sort(oldestFirst)),
    );
    const lines = listed.map((blocker) => lineOf.get(blocker) ?? "");
    return lines.length > 0 && sectionLines(`${level} ${heading}`, lines);
  });
  return linesOf(...lists);
}

function oldestFirst(a: BlockerSummary, b: BlockerSummary): number {
  return compareText(a.created_at ?? "", b.created_at ?? "") || compareText(a.id, b.id);
}

export function indexLine(blocker: Blocker): string {
  const { status, claimed_by, external_dirs } = blocker;
  const title = prose(blocker.title, MAX_PART);
  const ask = isOpen(status) ? truncate(askOf(blocker), MAX_PART) : title;
  const line = dashed(
    `- ${blockerLink(blocker)}`,
    `priority ${blocker.priority}`,
    blocker.category,
    text(title),
    ask !== title && text(ask),
    isHeld(status) && claimed_by !== null && `held by ${text(prose(claimed_by, MAX_PART))}`,
  );
  return external_dirs.length > 0 ? `${line} (spans: ${text(external_dirs.join(", "))})` : line;
}
