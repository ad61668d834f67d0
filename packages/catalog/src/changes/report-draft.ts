import {
  type Blocker,
  BlockerError,
  blankBlocker,
  DEFAULT_PRIORITY,
  DEFAULT_WORKSTREAM,
  type Project,
  parseCheck,
  REDACTED,
} from "@blocker/schema";
import { realPath } from "@blocker/store";
import { classify, externalDirs, workstreamAt } from "@blocker/triage";
import type { Context } from "../context.ts";
import { categoryNamed, listOf } from "../queries/filter.ts";
import { callersVariable, cleanText, optionalText } from "./input.ts";

const LONGEST_TITLE = 500;

export interface Report {
  title: string;
  /** A name or a path. Defaults to the project around the current folder. */
  project?: string;
  /** Defaults to the one around the current folder. */
  workstream?: string;
  /** What someone must do. Defaults to the title. */
  action?: string;
  because?: string;
  recommended?: string;
  /** Any unique part of one. Defaults to what the words suggest. */
  category?: string;
  priority?: number;
  tags?: string[];
  /** A URL or a path. */
  where?: string;
  unblocks?: string[];
  /** What it waits on, in words, for the linker. */
  hints?: string[];
  /** The IDs that it waits on. */
  dependsOn?: string[];
  /** The work that waits on it. */
  workOrder?: string;
  /** Such as `file:certs/dev.pem`. */
  check?: string;
  as?: string;
}

/** What a report states, checked and cleaned, before anything is registered or written. */
export function statedFields(report: Report): Blocker {
  const title = cleanText(report.title, "title", LONGEST_TITLE);
  const action = optionalText(report.action, "action") ?? title;
  const because = optionalText(report.because, "reason") ?? null;
  const texts = (values: readonly string[] = []): string[] => [
    ...new Set(values.flatMap((value) => optionalText(value, "text") ?? [])),
  ];
  const { priority = DEFAULT_PRIORITY, check } = report;
  if (![1, 2, 3, 4, 5].includes(priority))
    throw new BlockerError("usage", `${priority} is not a priority.`, "Give 1 (highest), 2, 3, 4 or 5 (lowest).");
  if (check !== undefined) parseCheck(check);
  if (check !== undefined && cleanText(check, "check").includes(REDACTED)) {
    throw new BlockerError(
      "secret",
      "The check looks like it holds a secret.",
      "Use one that needs none, such as env:NAME.",
    );
  }
  return {
    ...blankBlocker(),
    title,
    user_action_required: action,
    blocked_because: because,
    recommended_choice: optionalText(report.recommended, "recommendation") ?? null,
    category:
      report.category === undefined
        ? classify({ title, action, detail: because ?? "" }).category
        : categoryNamed(report.category),
    priority,
    tags: texts(listOf(report.tags)),
    where_to_act: optionalText(report.where, "place") ?? null,
    unblocks: texts(report.unblocks),
    dependency_hints: texts(report.hints),
    ...(check === undefined ? {} : { check: cleanText(check, "check") }),
  };
}

/** Where a report belongs, where it came from, and whom to tell: from its options and the `BLOCKER_*` variables. */
export function provenance(
  context: Context,
  report: Report,
  project: Project,
  origin: Project | undefined,
): Partial<Blocker> {
  const cwd = context.remote ? project.path : context.cwd;
  const variable = (name: string): string | null =>
    optionalText(callersVariable(context, name), `BLOCKER_${name}`) ?? null;
  const workOrder = optionalText(report.workOrder, "work order") ?? null;
  const workstream = workstreamOf(project, report.workstream ?? variable("WORKSTREAM"), realPath(cwd));
  const target = variable("HANDOFF_TARGET_PROJECT");
  return {
    project: project.name,
    project_path: project.path,
    workstream,
    external_dirs: externalDirs(project, workstream),
    related_work: workOrder ? [workOrder] : [],
    agent_task_id: variable("AGENT_TASK_ID"),
    source_artifact_type: variable("SOURCE_ARTIFACT_TYPE") ?? (workOrder ? "work-order" : "report"),
    source_artifact_id: variable("SOURCE_ARTIFACT_ID") ?? workOrder,
    source_artifact_path: variable("SOURCE_ARTIFACT_PATH"),
    origin_project_path: variable("ORIGIN_PROJECT_PATH") ?? (origin ?? project).path,
    origin_cwd: variable("ORIGIN_CWD") ?? cwd,
    handoff_target_project: target ?? project.name,
    handoff_target_project_path:
      variable("HANDOFF_TARGET_PROJECT_PATH") ?? (target && target !== project.name ? null : project.path),
    handoff_target_work_order_id: workOrder ?? variable("HANDOFF_TARGET_WORK_ORDER_ID"),
    handoff_target_agent_role: variable("HANDOFF_TARGET_AGENT_ROLE"),
    handoff_target_notes: variable("HANDOFF_TARGET_NOTES"),
  };
}

function workstreamOf(project: Project, name: string | null, cwd: string): string | null {
  const names = project.workstreams.map((workstream) => workstream.name);
  if (name === null) return workstreamAt(project, cwd);
  if (name === DEFAULT_WORKSTREAM) return null;
  if (names.includes(name)) return name;
  throw new BlockerError(
    "usage",
    `${project.name} has no workstream named "${name}".`,
    `It has ${[DEFAULT_WORKSTREAM, ...names].join(", ")}.`,
  );
}
