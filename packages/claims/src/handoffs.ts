import type { Blocker, Handoff, HandoffTarget } from "@blocker/schema";

/** Who waits on a blocker: its `handoff_targets`, else the one in its `handoff_target_*` fields, else nobody known. */
export function targetsOf(blocker: Blocker): HandoffTarget[] {
  if (blocker.handoff_targets.length > 0) return blocker.handoff_targets;
  const target = {
    project: blocker.handoff_target_project,
    project_path: blocker.handoff_target_project_path,
    work_order_id: blocker.handoff_target_work_order_id,
    agent_role: blocker.handoff_target_agent_role,
    notes: blocker.handoff_target_notes,
  };
  return Object.values(target).some(Boolean) ? [target] : [];
}

/** The blocker's targets with more added, or null when it has them all. */
export function withTargets(blocker: Blocker, more: readonly HandoffTarget[]): HandoffTarget[] | null {
  const keyOf = (target: HandoffTarget): string =>
    JSON.stringify([target.project_path ?? target.project, target.work_order_id, target.agent_role]);
  const before = targetsOf(blocker);
  const known = new Set(before.map(keyOf));
  const added = more.filter((target) => !known.has(keyOf(target)) && known.add(keyOf(target)));
  return added.length > 0 ? [...before, ...added] : null;
}

export interface HandoffContext {
  /** The blockers that waited only on the one that closed. */
  freed?: readonly Blocker[];
  evidence?: string | null;
  /** The folder of a project that a target gives only by name. */
  pathOfProject?(name: string): string | undefined;
}

/** A handoff for everyone who waited on a resolved blocker, and on each blocker that it freed. */
export function handoffsOf(
  closed: Blocker,
  { freed = [], evidence = null, pathOfProject }: HandoffContext = {},
): Handoff[] {
  return [closed, ...freed].flatMap((waited) => {
    const targets = targetsOf(waited);
    return (targets.length > 0 ? targets : [null]).map((target): Handoff => {
      const project = target?.project ?? waited.project;
      const path =
        target?.project_path ?? (project === waited.project ? waited.project_path : pathOfProject?.(project));
      const work_order_id = target?.work_order_id ?? null;
      const missing = (
        [!target && "handoff_target", !path && "project_path", !work_order_id && "work_order_id"] as const
      ).filter((field) => field !== false);
      const project_path = path ?? waited.project_path;
      const work = `${work_order_id ?? waited.id} in ${project_path}`;
      return {
        project,
        project_path,
        work_order_id,
        agent_role: target?.agent_role ?? null,
        notes: target?.notes ?? null,
        blocker_id: closed.id,
        blocker_path: closed.path,
        freed_blocker_id: waited === closed ? null : waited.id,
        evidence_path: evidence,
        phrase: closed.declined
          ? `the owner has declined the request for ${work}`
          : `the supervisor has unblocked you for ${work}`,
        ready: missing.length === 0,
        missing,
        note_path: null,
      };
    });
  });
}
