import { type Line, onceIfFrozen, plural } from "@blocker/schema";
import { DOUBTS, PARTIAL_TOTALS } from "./doubts.ts";
import { likeness } from "./likeness.ts";
import { bold, code, dashed, linesOf, link, page, sectionLines, text } from "./markdown.ts";
import { lastScanned, openCounts, problemBullet, projectLink } from "./phrases.ts";
import type { Bounded, Status, StatusBlocker, StatusMention, StatusProject, StatusStall } from "./status-shape.ts";

/** SUPERVISOR-STATUS.md: the status for a person to read, with what needs them first. */
export function renderStatus(status: Status): string {
  return page(statusLines(status));
}

export function statusLines(status: Status): Line[] {
  const open = `${plural(status.open, "open blocker")} in ${plural(status.projects.total, "project")}`;
  return linesOf(
    "# Blocker Supervisor Status",
    lastScanned(status.last_scanned_at),
    `${open} (${openCounts(status.totals)}).`,
    status.partial && `_${PARTIAL_TOTALS}_`,
    listing("Needs you", status.needs_you, "blocker list", blockerBullets),
    status.patrol !== null && listing("Stalls", status.patrol.stalls, "blocker patrol", stallBullet),
    status.patrol !== null && `Last patrol: ${status.patrol.ran_at}. The next is due by ${status.patrol.due_by}.`,
    listing("Agents can take", status.agents_can_take, "blocker list", blockerBullets),
    listing("Held by agents", status.held, "blocker list", (blocker) =>
      dashed(headline(blocker), `held by ${text(blocker.claimed_by ?? "an agent")}`, blocker.claimed_at),
    ),
    listing("High leverage", status.high_leverage, "blocker graph", (blocker) =>
      dashed(headline(blocker), `unblocks ${blocker.depended_on_by_count} downstream`),
    ),
    listing("Possible recurrences", status.recurrences, "blocker list --json", (pair) => `- ${likeness(pair)}`),
    listing("Projects", status.projects, "blocker projects list", projectBullet),
    listing("Problems", status.problems, "blocker scan", problemBullet),
  );
}

function listing<T>(heading: string, list: Bounded<T>, command: string, bullet: (item: T) => string): string[] {
  const lines = list.items.map(bullet);
  if (list.omitted > 0)
    lines.push("", `_(showing ${list.items.length} of ${list.total}; ${code(command)} has the rest)_`);
  return sectionLines(`## ${heading} (${list.total})`, lines);
}

function headline({ project, title, id, path }: StatusMention): string {
  return `- ${bold(project)}: ${link(title || id, path)}`;
}

const blockerBullets = onceIfFrozen((blocker: StatusBlocker): string => {
  const facts = {
    Ask: blocker.ask === blocker.title ? null : blocker.ask,
    Recommended: blocker.recommended_choice,
    Where: blocker.where_to_act,
    Unblocks: joined(blocker.unblocks, (work) => work),
    Frees: joined(blocker.frees, named),
    "Waits on": joined(blocker.waiting_on, named),
  };
  return [
    dashed(headline(blocker), `priority ${blocker.priority}`, blocker.category),
    ...Object.entries(facts).flatMap(([label, value]) => (value ? `  - ${label}: ${text(value)}` : [])),
    `  - ${code(blocker.command)}`,
  ].join("\n");
});

function stallBullet(stall: StatusStall): string {
  const heading = dashed(`- ${bold(stall.class)}: ${text(stall.title)}`, text(stall.subject));
  return `${heading}\n  - Evidence: ${text(stall.evidence)}\n  - Repair: ${text(stall.repair)}`;
}

function named({ title, project }: StatusMention): string {
  return `${title} (${project})`;
}

function joined<T>({ items, omitted }: Bounded<T>, name: (item: T) => string): string {
  return items.map(name).join("; ") + (omitted > 0 ? `; and ${omitted} more` : "");
}

function projectBullet({ name, path, index_path, state, totals }: StatusProject): string {
  const doubt = DOUBTS[state];
  if (doubt) return dashed(`- ${bold(name)}`, text(path), doubt);
  return dashed(`- ${projectLink(name, index_path)}`, state === "clean" ? "clean" : openCounts(totals));
}
