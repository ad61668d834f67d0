import { dashboardHtml } from "@blocker/dashboard";
import { type HomePaths, homeTarget, writeDerived } from "@blocker/store";

/** In a file of its own, so that the page's text is loaded only the one time that it is written. */
export function writeDashboardPage(paths: HomePaths): void {
  writeDerived(homeTarget(paths.dashboard), dashboardHtml());
}
