import type { Inbox, InboxOptions } from "@blocker/catalog";
import { ago, oneLine, plural, shellWord } from "@blocker/schema";
import {
  blockerCard,
  blockerLine,
  command,
  heading,
  problemsText,
  sections,
  stallsText,
  style,
} from "@blocker/terminal";
import { NO_PROJECTS } from "./empty.ts";
import { numbered } from "./numbered.ts";

const STALL_ROWS = 6;

export function inboxText(inbox: Inbox, now: Date, scope: InboxOptions): string {
  const { last_run_at } = inbox.patrol;
  if (inbox.projects === 0 && !last_run_at && inbox.problems.length === 0) return NO_PROJECTS;
  const patrolled = last_run_at
    ? `Patrolled ${ago(last_run_at, now)}. To look again:`
    : "Not patrolled yet. To find stalled work:";
  const scanned = inbox.last_scanned_at ? `Scanned ${ago(inbox.last_scanned_at, now)}` : "Not scanned yet";
  return sections(
    inboxBody(inbox, now, scope),
    `${style.dim(`${scanned}. To look again:`)} ${command("scan")}\n${style.dim(patrolled)} ${command("patrol")}`,
  );
}

export function inboxBody(inbox: Inbox, now: Date, scope: InboxOptions = {}): string {
  const within = (words: string): string => command([words, ...scopeWords(scope)].join(" "));
  const { needs_you, needs_you_total, agents_can_take, top_for_agents, held } = inbox;
  const moreForYou = needs_you_total - needs_you.length;
  const moreForAgents = agents_can_take - top_for_agents.length;
  return sections(
    needs_you_total > 0 ? heading("Needs you", needs_you_total) : calmText(inbox),
    ...numbered(needs_you, blockerCard),
    moreForYou > 0 && `    and ${moreForYou} more: ${within(`inbox --limit ${needs_you_total}`)}`,
    stallsText(inbox.stalls, now, STALL_ROWS),
    agents_can_take > 0 && heading("Agents can take", agents_can_take),
    ...numbered(top_for_agents, blockerLine),
    moreForAgents > 0 && `    and ${moreForAgents} more: ${within("list")}`,
    held > 0 && `Agents are working on ${plural(held, "blocker")}: ${within("list --status claimed,in_progress")}`,
    problemsText(inbox.problems),
  );
}

function scopeWords({ project, workstream }: InboxOptions): string[] {
  return Object.entries({ project, workstream }).flatMap(([name, value]) =>
    value ? [`--${name}`, shellWord(oneLine(value))] : [],
  );
}

function calmText({ agents_can_take, held, problems, last_scanned_at, stalls, patrol }: Inbox): string {
  if (stalls.length > 0) return "No blocker needs you, but work has stalled.";
  if (patrol.overdue) return "No known blocker needs you, but the patrol is overdue, so work may have stalled unseen.";
  if (agents_can_take + held > 0) return style.green("Nothing needs you.");
  if (problems.length > 0) return "No open blockers in what could be read. The problems below may hide some.";
  return last_scanned_at ? style.green("Nothing is blocked.") : "No blockers are known yet.";
}
