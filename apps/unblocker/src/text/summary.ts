import { pathToFileURL } from "node:url";
import { DEFAULT_WORKSTREAM, type Handoff, isActive, plural, shellWord } from "@blocker/schema";
import { capped, command, paragraph, problemsText, sections, style } from "@blocker/terminal";
import type { Cycle, Recurrence, Skip, UnblockResult } from "../types.ts";
import type { Part } from "../wording.ts";

const MOST_SKIPS_SHOWN = 10;
const PAINT = { resolved: style.green, unresolvable: style.yellow, deferred: style.yellow, planned: style.cyan };

/** Paths and phrases are never wrapped or shortened, so that they can be copied. */
export function summaryText(result: UnblockResult): string {
  const { cycles, skipped, problems, interrupted } = result;
  const skips = skipped.length > 0 && skipsText(skipped);
  const nothing =
    skipped.length > 0 || interrupted
      ? "Nothing was changed."
      : `No idle blockers${result.scope.project ? ` in ${result.scope.project}` : ""}. If you expect some, run ${command("scan")}`;
  return sections(
    problemsText(problems),
    interrupted && "Interrupted. No claim is held.",
    cycles.length > 1 && tallyText(cycles),
    ...cycles.map((cycle, index) => cycleText(cycle, result, index === cycles.length - 1 && skips)),
    cycles.length === 0 && sections(skips, nothing),
  );
}

function tallyText(cycles: readonly Cycle[]): string {
  const counts = Object.keys(PAINT).map(
    (name) => [cycles.filter(({ outcome }) => outcome === name).length, name] as const,
  );
  const parts = counts.filter(([count]) => count > 0).map((part) => part.join(" "));
  return style.bold(`${plural(cycles.length, "cycle")}: ${parts.join(", ")}`);
}

function cycleText(cycle: Cycle, result: UnblockResult, skips: Part): string {
  const { outcome, decision, recurrence } = cycle;
  const said = cycle.proof ?? cycle.reason;
  const handle = shellWord(cycle.handle);
  const lines: Part[] = [
    row("Blocker", `${style.bold(cycle.title)} (${cycle.id})`),
    row("Project", `${cycle.project} (${cycle.project_path})`),
    row("Scope", `workstream ${cycle.workstream ?? DEFAULT_WORKSTREAM}`),
    row("Category", cycle.category + (cycle.treated_as ? `, though it reads as ${cycle.treated_as}` : "")),
    row("Action", cycle.actions.join("; ") || "claimed it"),
    row("Outcome", PAINT[outcome](outcome) + (said ? ` — ${said}` : "")),
    outcome === "unresolvable" &&
      row(
        "Next step",
        `${command(`answer ${handle} "..."`)} ${decision ? "(--decline says no)" : "(--return lets agents try again)"}`,
      ),
    ...(decision?.options.length ? decisionLines(decision) : []),
    ...(outcome === "resolved" ? handoffLines(cycle, result) : []),
    ...cycle.learned.map((path) => row("Remembered", path)),
    ...(recurrence ? recurrenceLines(handle, recurrence) : []),
    skips,
    row("Blocker file", cycle.path),
  ];
  return lines.filter(Boolean).join("\n");
}

/** A decision with no options to list is all in the outcome's line. */
function decisionLines({ question, options, recommended }: NonNullable<Cycle["decision"]>): Part[] {
  return [
    row("Decision", question),
    ...options.map((option) => `  - ${option}`),
    recommended && row("Recommended", recommended),
  ];
}

function handoffLines({ handoffs, freed }: Cycle, { views }: UnblockResult): Part[] {
  return [
    row("Affected projects", [...new Set(handoffs.map(({ project }) => project))].join(", ")),
    ...freed.map(({ id, title, project }) => row("Now free", `${title} (${id} in ${project})`)),
    row("Handoff", "human handoff required, for any agent that is not in `blocker wait`. Tell it:"),
    ...handoffs.flatMap(handoffText),
    style.dim(
      "  It re-reads its INDEX.md, the blocker file and the status, and goes on. The unblocker does none of its work.",
    ),
    row("Status", views.status),
    row("Dashboard", pathToFileURL(views.dashboard).href),
  ];
}

function handoffText(handoff: Handoff): string[] {
  const { phrase, project, agent_role, work_order_id, evidence_path, note_path, missing } = handoff;
  const unknown = missing.includes("handoff_target") ? "handoff target unknown" : `${missing.join(", ")} unknown`;
  const identity = [
    `project ${project}`,
    agent_role && `role ${agent_role}`,
    work_order_id && `work order ${work_order_id}`,
    missing.length > 0 && `not ready: ${unknown}`,
  ];
  const details = [
    identity.filter(Boolean).join(" · "),
    evidence_path && `evidence ${evidence_path}`,
    note_path && `note ${note_path}`,
  ];
  return [`  ${style.bold(phrase)}`, ...details.flatMap((detail) => (detail ? style.dim(`    ${detail}`) : []))];
}

function recurrenceLines(handle: string, { id, status, path, confidence }: Recurrence): Part[] {
  if (!status) return [`Recurrence pointer to ${id} could not be resolved on disk`];
  return [
    row("Possible recurrence of", `${id} (${status}) — confidence ${confidence.toFixed(2)}`),
    isActive(status) && `  A merge candidate, in ${path}: ${command(`merge ${handle} ${shellWord(id)}`)}`,
  ];
}

function skipsText(skipped: readonly Skip[]): string {
  return [row("Skipped", plural(skipped.length, "blocker")), ...capped(skipped, MOST_SKIPS_SHOWN, skipText)].join("\n");
}

function skipText({ title, handle, reason }: Skip): string {
  return `  ${title} ${style.dim(`(${handle})`)}\n${paragraph(reason, "    ")}`;
}

function row(label: string, text: string): string {
  return `${style.dim(`${label}:`)} ${text}`;
}
