import { compareText, isInside, oncePerObject, type Problem, workstreamRoots } from "@blocker/schema";
import type { Portfolio, ProjectView } from "./portfolio.ts";
import { openCount, sumTallies, type Tally, tallyProject } from "./tally.ts";

/** A project is `clean` only if it was read whole and has no open blocker. */
export type ProjectState = "blocked" | "clean" | "unreachable" | "incomplete" | "unscanned";

export interface SurveyedProject extends Tally {
  view: ProjectView;
  state: ProjectState;
}

export interface Survey extends Tally {
  partial: boolean;
  /** In alphabetical order. */
  projects: SurveyedProject[];
}

/** Counts a portfolio, project by project. */
export const survey = oncePerObject((portfolio: Portfolio): Survey => {
  const projects = sortByName(portfolio.projects, (view) => view.project.name).map((view) => {
    const tally = tallyProject(view, portfolio.now);
    return { ...tally, view, state: stateOf(view, tally, portfolio.problems) };
  });
  const partial = portfolio.partial || projects.some(({ state }) => state === "unreachable" || state === "incomplete");
  return { ...sumTallies(projects), partial, projects };
});

function stateOf({ project, reachable, scan }: ProjectView, { totals }: Tally, problems: Problem[]): ProjectState {
  if (!reachable) return "unreachable";
  if (openCount(totals) > 0) return "blocked";
  const roots = [project.path, ...project.checkouts, ...workstreamRoots(project)];
  if (problems.some(({ path }) => roots.some((root) => isInside(root, path)))) return "incomplete";
  return scan ? "clean" : "unscanned";
}

/** Alphabetical whatever the letter case, without the cost of loading a locale. */
export function sortByName<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, name: nameOf(item), folded: nameOf(item).toLowerCase() }))
    .sort((a, b) => compareText(a.folded, b.folded) || compareText(a.name, b.name))
    .map(({ item }) => item);
}
