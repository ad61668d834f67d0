import { readFileSync } from "node:fs";
import { dashboardHtml, isUnedited } from "@blocker/dashboard";
import { unlessMissing } from "@blocker/schema";
import { type HomePaths, homeTarget, writeDerived } from "@blocker/store";

/**
 * Writes the page if it is missing, or if another build wrote it and nobody has edited it since.
 * In a file of its own, so that a claim does not load the page's text.
 */
export function writeDashboardPage(paths: HomePaths): void {
  const html = dashboardHtml();
  const before = unlessMissing(() => readFileSync(paths.dashboard, "utf8"));
  if (before === null || (before !== html && isUnedited(before))) writeDerived(homeTarget(paths.dashboard), html);
}
