import { editFrontMatter, stringifyFrontMatter } from "@blocker/markdown";
import { page as markdownPage, text as markdownText, textBullet } from "@blocker/render";
import { plural } from "@blocker/schema";
import { someOf } from "../cycle/decisions.ts";
import { type BlueprintStatus, STATUS_FILES } from "../cycle/status.ts";
import type { CycleInput, CyclePlan, Findings } from "../cycle/types.ts";
import type { Evaluation } from "../types.ts";

/** The text of blueprint-status.md. With no new body, every byte but the time and the hash stays. */
export function renderStatus({ status, body }: Pick<CyclePlan, "status" | "body">, previous: string | null): string {
  if (body !== null) return stringifyFrontMatter({ ...status }, `\n${body}`);
  return editFrontMatter(previous ?? "", { updated_at: status.updated_at, vision_hash: status.vision_hash });
}

export function renderStatusBody(status: BlueprintStatus, findings: Findings | null, input: CycleInput): string {
  const concerns = status.active_concerns.map(({ concern, severity, affected_wos }) =>
    textBullet(`${severity}: ${concern}${affected_wos.length > 0 ? ` (${someOf(affected_wos)})` : ""}`),
  );
  const changes = status.recent_vision_changes.map(({ date, summary }) =>
    textBullet(`${date ?? "Undated"}: ${summary}`),
  );
  return markdownPage(
    `## Blueprint Status - ${markdownText(status.project)}`,
    "### Vision State",
    markdownText(visionState(status, input)),
    "### Alignment Assessment",
    findings ? markdownText(assessment(findings)) : "No work could be evaluated in this cycle.",
    "### Active Concerns",
    concerns.join("\n") || "None.",
    "### Recent Vision Changes",
    changes.join("\n") || "No recent changes.",
    "### Recommendations for L1",
    markdownText(recommendations(status, findings, input).join(" ")),
  );
}

function visionState(
  { cascade_in_progress, recent_vision_changes: [last] }: BlueprintStatus,
  { documents, faults, isDisturbed }: CycleInput,
): string {
  if (!documents)
    return `These blueprint files are missing or unreadable: ${faults.map(({ file }) => file).join(", ")}.`;
  if (isDisturbed) return "Concurrent modification detected. Re-running cycle.";
  const state = cascade_in_progress ? "A pivot is in progress." : "The vision is stable.";
  return last?.date ? `${state} The last changelog entry is of ${last.date}.` : state;
}

function assessment({ assessed, evaluations }: Findings): string {
  const named = (label: string, fits: (evaluation: Evaluation) => boolean): string[] => {
    const ids = assessed.filter(fits).map(({ id }) => id);
    return ids.length > 0 ? [`${label}: ${someOf(ids)}.`] : [];
  };
  const aligned = assessed.filter(({ result }) => result === "ALIGNED").length;
  const [checked] = evaluations.length === 1 ? evaluations : [];
  return [
    assessed.length === 0
      ? "There are no open work orders."
      : `Aligned: ${aligned} of ${plural(assessed.length, "open work order")}.`,
    ...named("Misaligned", ({ result }) => result === "MISALIGNED"),
    ...named("Drifting", ({ result, recommendation }) => result === "MINOR_DRIFT" && recommendation !== "DEFER"),
    ...named("Undecided for lack of evidence", ({ recommendation }) => recommendation === "DEFER"),
    ...(checked ? [`The last check found ${checked.id} ${checked.result} (${checked.recommendation}).`] : []),
  ].join(" ");
}

function recommendations(
  status: BlueprintStatus,
  findings: Findings | null,
  { documents, faults, isDisturbed }: CycleInput,
): string[] {
  if (!documents) {
    const files = faults.map(({ file }) => file).join(", ");
    return [
      `Blueprint files are incomplete. Human must create or restore: ${files}. No alignment evaluations are possible until resolved.`,
    ];
  }
  const blocked = status.cascade_blocked_wos;
  const needed = [
    isDisturbed && "Run another cycle, which will pick up the latest state.",
    findings?.blueprint.changelogFault &&
      "changelog.md is corrupt. Vision change detection is degraded. Human should inspect and fix the file.",
    blocked.length > 0 && `The human must decide whether to rework or drop ${someOf(blocked)}.`,
    status.cascade_in_progress && `The router has yet to act on ${STATUS_FILES.cascade}.`,
  ].filter((advice) => typeof advice === "string");
  if (needed.length > 0) return needed;
  return [
    status.escalation === "HIGH" || status.escalation === "CRITICAL"
      ? "Tell the human about the concerns above."
      : "No human intervention is needed.",
  ];
}
