import { BlockerError, filePrefix, plural, timestamp } from "@blocker/schema";
import { renderCascade } from "../render/cascade.ts";
import { renderStatusBody } from "../render/status.ts";
import { isRecorded, scoreOf } from "./assessment.ts";
import { unknownOrders } from "./cascade.ts";
import { corruptChangelogDecision, missingFilesDecision, pivotDecision } from "./decisions.ts";
import { blockerConcerns, managerSignals, routerSignals } from "./downstream.ts";
import { findingsOf } from "./findings.ts";
import {
  type BlueprintStatus,
  type CascadeState,
  CONCERN_SEVERITIES,
  type Concern,
  concern,
  ESCALATIONS,
  highest,
  parseStatus,
} from "./status.ts";
import type { Branch, CycleInput, CyclePlan, Findings } from "./types.ts";

const NO_CASCADE: CascadeState = {
  cascade_in_progress: false,
  cascade_affected_wos: [],
  cascade_blocked_wos: [],
  cascade_entries: [],
};
const RECENT_CHANGES = 3;

/**
 * One cycle: what to write, and what to ask the owner. A cycle that cannot trust the blueprint keeps the
 * previous baseline, so the change that it could not cascade is still there for the next one.
 */
export function planCycle(input: CycleInput): CyclePlan {
  const { documents, files, now, isDisturbed } = input;
  const notes: string[] = [];
  const previous = previousStatus(files.status, notes);
  const pending = pendingCascade(previous, files.cascade);
  const findings = documents && !isDisturbed ? findingsOf(input, documents, previous, pending) : null;
  const state = findings?.state ?? pending;
  const signals = [managerSignals(files.manager, now, state.cascade_in_progress), routerSignals(files.router)];
  const watched = [
    ...signals.flatMap(({ concerns }) => concerns),
    ...blockerConcerns(input.blockers),
    ...(input.unreadable ?? [])
      .slice(0, 1)
      .map(({ file, cause }) => concern("unreadable", "medium", `${file} was not read whole. ${cause}`)),
  ];
  const concerns = [...ownConcerns(input, findings, state), ...watched, ...(findings?.concerns ?? [])];
  const fault = findings?.blueprint.changelogFault;
  const decisions = [
    ...(documents ? [] : [missingFilesDecision(input.faults.map(({ file }) => file))]),
    ...(documents && fault ? [corruptChangelogDecision(documents.changelog.file, fault)] : []),
    ...(state.cascade_blocked_wos.length > 0 ? [pivotDecision(state)] : []),
  ];
  const baseline = findings?.baseline ?? previous;
  const status: BlueprintStatus = {
    layer: 2,
    agent_id: "blueprint-keeper",
    session_id: input.session || previous?.session_id || `blueprint-${filePrefix(now)}`,
    updated_at: timestamp(now),
    project: input.project,
    escalation: highest([
      ...signals.map(({ escalation }) => escalation),
      ...concerns.map(({ severity }) => ESCALATIONS[CONCERN_SEVERITIES.indexOf(severity)] ?? "LOW"),
    ]),
    vision_hash: baseline?.vision_hash ?? "",
    vision_status: !documents
      ? "evolving"
      : state.cascade_in_progress
        ? "pivot-in-progress"
        : isDisturbed
          ? "evolving"
          : "stable",
    alignment_score: findings
      ? scoreOf(findings.assessed)
      : documents
        ? (previous?.alignment_score ?? "minor-drift")
        : "misaligned",
    active_concerns: concerns,
    recent_vision_changes:
      findings?.blueprint.changes.slice(0, RECENT_CHANGES).map(({ date, summary }) => ({ date, summary })) ??
      previous?.recent_vision_changes ??
      [],
    ...state,
    owner_decisions: decisions.map(({ key }) => key),
    rules_hash: baseline?.rules_hash ?? "",
    seen_entries: baseline?.seen_entries ?? null,
    known_goals: baseline?.known_goals ?? [],
    unfinished_changes: baseline?.unfinished_changes ?? [],
  };

  const hasBaseline = Boolean(previous?.vision_hash);
  if (findings && !hasBaseline && !input.dryRun)
    notes.push("The blueprint is now on record. Later changes to it will cascade.");
  if (previous?.cascade_in_progress && files.cascade === null)
    notes.push("The cascade has ended: its instructions were taken.");
  if (findings?.delta && !findings.cascade) notes.push("The change needs no cascade.");
  notes.push(...unknownOrders(findings?.delta?.entries ?? [], input.open));
  // Drift that the first cycle finds is where things stand, not news.
  const news = [...watched, ...((hasBaseline && findings?.concerns) || [])].filter(
    (one) => !isRecorded(one, previous?.active_concerns ?? []),
  );
  const branch = branchOf(input, findings, news);
  const isQuiet =
    previous !== null && !findings?.delta && !findings?.evaluations.length && saysTheSame(status, previous);
  return {
    branch,
    status: isQuiet ? { ...previous, updated_at: status.updated_at, vision_hash: status.vision_hash } : status,
    body: isQuiet ? null : renderStatusBody(status, findings, input),
    cascadeText:
      findings?.delta && findings.cascade ? renderCascade(findings.delta, findings.cascade, now, files.cascade) : null,
    findings,
    decisions,
    asked: previous?.owner_decisions ?? [],
    notes,
  };
}

/** The decision tree: the first branch that matches. */
function branchOf({ question, check }: CycleInput, findings: Findings | null, news: Concern[]): Branch {
  if (!findings || findings.blueprint.changelogFault) return "error";
  if (findings.delta) return "cascade";
  if (question !== undefined) return "question";
  if (check) return "alignment";
  return news.length > 0 ? "concern" : "no-op";
}

function previousStatus(text: string | null, notes: string[]): BlueprintStatus | null {
  try {
    return text === null ? null : parseStatus(text);
  } catch (error) {
    if (!(error instanceof BlockerError)) throw error;
    notes.push(
      `blueprint-status.md could not be read (${error.message}), so a change since the last cycle may have been missed.`,
    );
    return null;
  }
}

/** A cascade lasts for as long as its instructions lie there. */
function pendingCascade(previous: CascadeState | null, instructions: string | null): CascadeState {
  if (instructions === null) return NO_CASCADE;
  const { cascade_affected_wos, cascade_blocked_wos, cascade_entries } = previous ?? NO_CASCADE;
  return { cascade_in_progress: true, cascade_affected_wos, cascade_blocked_wos, cascade_entries };
}

function ownConcerns(
  { documents, faults, isDisturbed }: CycleInput,
  findings: Findings | null,
  state: CascadeState,
): Concern[] {
  const concerns = documents
    ? []
    : faults.map(({ file, cause }) => concern(`missing:${file}`, "critical", `${file}: ${cause}`));
  const [fault, blocked] = [findings?.blueprint.changelogFault, state.cascade_blocked_wos];
  if (isDisturbed) concerns.push(concern("disturbed", "medium", "Concurrent modification detected. Re-running cycle."));
  if (fault) concerns.push(concern("changelog", "high", `changelog.md is corrupt. ${fault}`));
  if (blocked.length > 0)
    concerns.push(
      concern("cascade", "high", `A change of vision stops ${plural(blocked.length, "work order")}.`, blocked),
    );
  return concerns;
}

/** Whether nothing that a reader acts on differs. Counts that merely move are not worth a rewrite. */
function saysTheSame(next: BlueprintStatus, previous: BlueprintStatus): boolean {
  const essence = (status: BlueprintStatus): string =>
    JSON.stringify([
      status.session_id,
      status.escalation,
      status.vision_status,
      status.cascade_in_progress,
      status.rules_hash,
      status.seen_entries,
      status.owner_decisions,
      status.active_concerns.length,
    ]);
  return (
    essence(next) === essence(previous) &&
    next.active_concerns.every((one) => isRecorded(one, previous.active_concerns))
  );
}
