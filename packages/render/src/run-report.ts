import { plural, STATUSES } from "@blocker/schema";
import { digestOf } from "./digest.ts";
import { PARTIAL_TOTALS } from "./doubts.ts";
import { likeness } from "./likeness.ts";
import { linkerSection } from "./linker-report.ts";
import { bold, page, section, text, textBullet } from "./markdown.ts";
import { escalationSection } from "./phrases.ts";
import type { Portfolio } from "./portfolio.ts";
import { prose } from "./prose.ts";
import { recurrences } from "./recurrences.ts";
import type { RunReport, ScanCounts, ScannedProject } from "./run.ts";
import { type Survey, survey } from "./survey.ts";
import { sortWorkstreams } from "./workstreams.ts";

/** The report that a scan leaves behind. */
export function renderRunReport(run: RunReport, portfolio: Portfolio): string {
  const surveyed = survey(portfolio);
  const similar = recurrences(portfolio).map((pair) => `- ${bold(pair.blocker.project)}: ${likeness(pair)}`);
  const notes = [...run.notes, ...resolvedNotes(run), ...lostPriorNotes(portfolio)];
  if (surveyed.partial) notes.push(PARTIAL_TOTALS);
  return page(
    `# Blocker Catalog Summary — ${text(run.id.replace(/^cataloger-/, ""))}`,
    [
      `- **Cataloger run ID:** ${text(run.id)}`,
      `- **Scan started:** ${run.startedAt}`,
      `- **Scan ended:** ${run.endedAt}`,
      `- **Projects registered:** ${run.registered}`,
      `- **Projects scanned:** ${run.projects.length}`,
      `- **Projects skipped:** ${run.skipped}`,
    ].join("\n"),
    section("## Projects scanned", run.projects.flatMap(projectBullets)),
    section("## Master totals", totalBullets(surveyed)),
    linkerSection(run.linker, portfolio),
    section("## Possible recurrences flagged", similar, "no recurrences flagged"),
    escalationSection("## User attention highlights", portfolio),
    section("## Master index", [textBullet(run.masterIndexPath)]),
    section("## Notes", notes.map(noteBullet)),
  );
}

function projectBullets(project: ScannedProject): string[] {
  const workstreams = project.workstreams.length > 1 ? sortWorkstreams(project.workstreams) : [];
  return [
    `- ${bold(project.name)} — ${text(project.path)} — ${changes(project)}`,
    ...workstreams.map((workstream) => `  - workstream ${bold(workstream.name)}: ${changes(workstream)}`),
  ];
}

function changes({ new: created, updated, stale, released }: ScanCounts): string {
  return `new: ${created}, updated: ${updated}, transitioned-stale: ${stale}, released-claims: ${released}`;
}

function totalBullets({ totals, oldest_idle_age_hours, highest_priority_idle }: Survey): string[] {
  return [
    ...STATUSES.filter((status) => status !== "superseded").map((status) => `- ${status}: ${totals[status]}`),
    `- total: ${totals.total}`,
    `- unresolvable_attention_needed: ${totals.unresolvable}`,
    `- oldest_idle_age_hours: ${oldest_idle_age_hours}`,
    `- highest_priority_idle: ${highest_priority_idle}`,
  ];
}

function noteBullet(note: string): string {
  return textBullet(prose(note, Number.POSITIVE_INFINITY));
}

/** A project's bullet has a fixed shape, with no place for this count. */
function resolvedNotes({ projects }: RunReport): string[] {
  return projects
    .filter(({ resolved }) => resolved > 0)
    .map(({ name, resolved }) => `${name}: ${plural(resolved, "blocker")} resolved at the source.`);
}

function lostPriorNotes(portfolio: Portfolio): string[] {
  return portfolio.projects
    .flatMap(({ blockers }) => digestOf(blockers).flagged)
    .filter(({ priorId }) => !portfolio.find(priorId))
    .map(({ blocker, priorId }) => `${blocker.id} is flagged as a recurrence of ${priorId}, which was not found.`);
}
