import { countByStatus, type Line } from "@blocker/schema";
import { DOUBTS, PARTIAL_TOTALS } from "./doubts.ts";
import { frontMatter } from "./front-matter.ts";
import { blockerLink, bold, dashed, linesOf, page, sectionLines, text } from "./markdown.ts";
import { escalationSection, lastScanned, openCounts, problemBullet, projectLink } from "./phrases.ts";
import type { Portfolio } from "./portfolio.ts";
import { prose } from "./prose.ts";
import { recurrences } from "./recurrences.ts";
import { highestLeverage, MOST_HIGH_LEVERAGE } from "./selections.ts";
import { type SurveyedProject, survey } from "./survey.ts";
import { workstreamGroups } from "./workstreams.ts";

const MAX_ACTION = 80;

/** MASTER-INDEX.md: every project's counts, and the few blockers that matter across projects. */
export function renderMasterIndex(portfolio: Portfolio): string {
  return page(masterIndexLines(portfolio));
}

export function masterIndexLines(portfolio: Portfolio): Line[] {
  const { scan, problems } = portfolio;
  const { projects, partial, totals, oldest_idle_age_hours, highest_priority_idle } = survey(portfolio);
  const blocked = projects.filter(({ state }) => state === "blocked");
  const clean = projects.filter(({ state }) => state === "clean");
  const doubtful = projects.filter(({ state }) => state in DOUBTS);
  return linesOf(
    frontMatter({
      type: "blocker-master-index",
      last_scanned_at: scan?.at ?? null,
      last_cataloger_id: scan?.id ?? null,
      schema_version: 1,
      totals,
      totals_partial: partial,
      unresolvable_attention_needed: totals.unresolvable,
      oldest_idle_age_hours,
      highest_priority_idle,
    }),
    "# Master Blocker Index",
    lastScanned(scan?.at ?? null),
    partial && `_${PARTIAL_TOTALS}_`,
    sectionLines("## Projects with active blockers", blocked.map(projectBullet)),
    sectionLines("## Projects clean (no active blockers)", clean.map(projectBullet)),
    escalationSection("## User attention needed (unresolvable across all projects)", portfolio),
    highLeverageSection(portfolio),
    sectionLines("## Possible recurrences", recurrences(portfolio), "no possible recurrences"),
    doubtful.length > 0 && sectionLines("## Projects not fully read", doubtful.map(doubtBullet)),
    problems.length > 0 && sectionLines("## Problems", problems.map(problemBullet)),
  );
}

function projectBullet({ view, state, totals }: SurveyedProject): string {
  const groups = workstreamGroups(view);
  const bullet = dashed(
    `- ${projectLink(view.project.name, view.indexPath)}`,
    state === "blocked" && groups.length === 0 && openCounts(totals),
    `last scanned ${text(view.scan?.at ?? "never")}`,
  );
  const subBullets = groups.map(({ name, roots, blockers }) =>
    dashed(
      `  - workstream ${bold(name)}: ${openCounts(countByStatus(blockers))}`,
      roots.length > 1 && `covers: ${text(roots.toSorted().join(", "))}`,
    ),
  );
  return [bullet, ...subBullets].join("\n");
}

function doubtBullet({ view: { project }, state }: SurveyedProject): string {
  return `- ${bold(project.name)} — ${text(project.path)} — ${DOUBTS[state]}`;
}

function highLeverageSection(portfolio: Portfolio): string[] {
  const all = highestLeverage(portfolio);
  const lines = all.slice(0, MOST_HIGH_LEVERAGE).map((blocker) => {
    const { user_action_required, title } = portfolio.record(blocker);
    return dashed(
      `- ${blockerLink(blocker)}`,
      bold(blocker.project),
      text(prose(user_action_required || title, MAX_ACTION)),
      `unblocks ${portfolio.dependentCount(blocker.id)} downstream`,
    );
  });
  if (all.length > lines.length) {
    const shown = `showing top ${lines.length} of ${all.length} high-leverage blockers`;
    lines.push("", `_(${shown}; see per-project indexes for the rest)_`);
  }
  return sectionLines("## High-leverage blockers (cross-project)", lines, "no high-leverage blockers currently");
}
