import {
  type BlockerSummary,
  distinctProblems,
  type PatrolRecord,
  type Problem,
  type StallFinding,
} from "@blocker/schema";
import { type Portfolio, RANKED_IN_VIEWS } from "./portfolio.ts";
import { MAX_VERBATIM, prose } from "./prose.ts";
import { recurrences } from "./recurrences.ts";
import { heldClaims, highestLeverage, MOST_HIGH_LEVERAGE } from "./selections.ts";
import { bounded, mentionOf, statusBlocker, statusRecurrence } from "./status-blocker.ts";
import type { Status, StatusBlocker, StatusPatrol, StatusProject, StatusStall } from "./status-shape.ts";
import { type SurveyedProject, survey } from "./survey.ts";
import { openCount } from "./tally.ts";

export const LISTED_IN_STATUS = 20;
const MAX_PROJECTS = 500;

/** The state of the whole portfolio, of bounded size however large that is. */
export function buildStatus(portfolio: Portfolio): Status {
  const { projects, partial, ...tally } = survey(portfolio);
  const describe = (blocker: BlockerSummary): StatusBlocker => statusBlocker(blocker, portfolio);
  return {
    type: "blocker-supervisor-status",
    schema_version: 1,
    last_scanned_at: portfolio.scan?.at ?? null,
    last_cataloger_id: portfolio.scan?.id ?? null,
    partial,
    open: openCount(tally.totals),
    ...tally,
    needs_you: bounded(portfolio.needsYou, RANKED_IN_VIEWS, describe),
    agents_can_take: bounded(portfolio.agentsCanTake, LISTED_IN_STATUS, describe),
    held: bounded(heldClaims(portfolio), LISTED_IN_STATUS, describe),
    patrol: portfolio.patrol && statusPatrol(portfolio.patrol),
    high_leverage: bounded(highestLeverage(portfolio), MOST_HIGH_LEVERAGE, (blocker) => ({
      ...mentionOf(portfolio.record(blocker)),
      depended_on_by_count: portfolio.dependentCount(blocker.id),
    })),
    recurrences: bounded(recurrences(portfolio), LISTED_IN_STATUS, (pair) => statusRecurrence(pair, portfolio)),
    projects: bounded(projects.toSorted(cleanLast), MAX_PROJECTS, statusProject),
    problems: bounded(portfolio.problems, LISTED_IN_STATUS, statusProblem),
    activity: portfolio.activity,
  };
}

function cleanLast(a: SurveyedProject, b: SurveyedProject): number {
  return Number(a.state === "clean") - Number(b.state === "clean");
}

function statusProject({ view, state, totals }: SurveyedProject): StatusProject {
  return {
    name: view.project.name,
    path: view.project.path,
    index_path: view.indexPath,
    state,
    last_scanned_at: view.scan?.at ?? null,
    open: openCount(totals),
    totals,
    blueprint: view.blueprint ?? null,
  };
}

function statusPatrol({ ran_at, due_by, findings, sources, problems }: PatrolRecord): StatusPatrol {
  const ownersFirst = findings.toSorted((a, b) => Number(b.needs_owner) - Number(a.needs_owner));
  const faults = distinctProblems([...problems, ...sources.flatMap((source) => source.problems)]);
  return {
    ran_at,
    due_by: [due_by, ...sources.map((source) => source.due_by)].sort()[0] ?? due_by,
    stalls: bounded(ownersFirst, LISTED_IN_STATUS, statusStall),
    problems: bounded(faults, LISTED_IN_STATUS, statusProblem),
  };
}

function statusStall(finding: StallFinding): StatusStall {
  const { key, subject, needs_owner, since, projects } = finding;
  const words = { title: prose(finding.title), evidence: prose(finding.evidence), repair: prose(finding.repair) };
  return { key, class: finding.class, subject, ...words, needs_owner, since, projects };
}

function statusProblem({ path, message }: Problem): Problem {
  return { path, message: prose(message, MAX_VERBATIM) };
}
