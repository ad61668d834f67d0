import { type BlockerSummary, oncePerObject, type Problem, type Totals } from "@blocker/schema";
import { blockerLink, bold, dashed, link, sectionLines, text } from "./markdown.ts";
import type { Portfolio } from "./portfolio.ts";
import { MAX_VERBATIM, prose } from "./prose.ts";
import { escalations } from "./selections.ts";

export function lastScanned(at: string | null): string {
  return `_Last scanned: ${text(at ?? "never")}_`;
}

export function projectLink(name: string, indexPath: string): string {
  return `${bold(name)} (${link("INDEX", indexPath)})`;
}

export function openCounts({ idle, claimed, in_progress, unresolvable }: Totals): string {
  return `idle: ${idle}, claimed: ${claimed}, in_progress: ${in_progress}, unresolvable: ${unresolvable}`;
}

export function problemBullet({ path, message }: Problem): string {
  return `- ${link(path, path)} — ${text(prose(message, MAX_VERBATIM))}`;
}

export function escalationSection(heading: string, portfolio: Portfolio): string[] {
  const bullets = escalations(portfolio).map(escalationBullet);
  return sectionLines(heading, bullets, "no unresolvable blockers");
}

const escalationBullet = oncePerObject((blocker: BlockerSummary): string =>
  dashed(
    `- ${bold(blocker.project)}: ${blockerLink(blocker)}`,
    blocker.category,
    text(prose(blocker.unresolvable_reason ?? "")),
  ),
);
