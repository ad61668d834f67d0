import * as z from "zod/mini";
import { BLOCKER_TYPE, type FrontMatter } from "../blocker.ts";
import * as value from "./values.ts";

const { text, time, count, names, phrases, reference } = value;
const optionalText = z._default(z.nullable(text), null);
const timeIfReadable = z.catch(time, null);

type RecordOf<Shape extends z.core.$ZodShape> = z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>>;

/** A record, or just the text of its main field. */
function record<Shape extends z.core.$ZodShape>(shape: Shape, main: keyof Shape): RecordOf<Shape> {
  const widen = z.transform((item): unknown => (typeof item === "string" ? { [main]: item } : item));
  return z.pipe(widen, z.looseObject(shape) as RecordOf<Shape>);
}

const attempt = record(
  { timestamp: z._default(timeIfReadable, null), agent: optionalText, outcome: optionalText, notes: optionalText },
  "notes",
);
const handoffTarget = record(
  {
    project: optionalText,
    project_path: optionalText,
    work_order_id: optionalText,
    agent_role: optionalText,
    notes: optionalText,
  },
  "project",
);

/**
 * How each field is read. A value that we cannot understand is an error when a wrong guess would change
 * who does what, and falls back to its default when it is derived from other fields or only informs.
 */
export const FIELDS: { [Name in keyof FrontMatter]-?: z.ZodMiniType<Required<FrontMatter>[Name]> } = {
  type: z.pipe(
    z.string(BLOCKER_TYPE).check(z.regex(/^blocker(?:[ _-]?bundle)?$/i, BLOCKER_TYPE)),
    z.transform((): typeof BLOCKER_TYPE => BLOCKER_TYPE),
  ),
  id: value.id,
  schema_version: value.version,
  project: text,
  project_path: text,
  workstream: value.workstream,
  external_dirs: phrases,
  created_at: time,
  updated_at: time,
  last_seen_at: time,
  resolved_at: timeIfReadable,
  status: value.status,
  all_resolved: z.catch(value.flag, false),
  priority: value.priority,
  category: value.category,
  tags: names,
  claimed_by: reference,
  claimed_at: time,
  attempts: value.listOf(attempt, "a list of entries with timestamp, agent, outcome and notes"),
  attempts_count: z.catch(count, 0),
  playbook_used: text,
  unresolvable_reason: text,
  owner_action_summary: text,
  user_action_required: text,
  where_to_act: text,
  unblocks: phrases,
  related_work: phrases,
  dependency_hints: phrases,
  depends_on_blockers: names,
  depended_on_by: names,
  depended_on_by_count: z.catch(count, 0),
  possible_recurrence_of: reference,
  recurrence_confidence: z.catch(z.nullable(value.fraction), null),
  agent_task_id: text,
  source_artifact_type: text,
  source_artifact_id: text,
  source_artifact_path: text,
  origin_project_path: text,
  origin_cwd: text,
  handoff_target_project: text,
  handoff_target_project_path: text,
  handoff_target_work_order_id: text,
  handoff_target_agent_role: text,
  handoff_target_notes: text,
  handoff_targets: value.listOf(handoffTarget, "a list of entries with project, work_order_id and the like"),
  check: text,
  claim_token_hash: text,
  lease_seconds: count,
  renewed_at: time,
  resolution: text,
  owner_answer: text,
  declined: value.flag,
  returned_to_agents: value.flag,
  dismissed: value.flag,
  category_corrected: value.flag,
  superseded_by: reference,
  unlinked_blockers: names,
  source_key: text,
  source_line: z.catch(z.nullable(count), null),
  source_branch: text,
  source_digest: text,
  source_settled: value.flag,
  missed_scans: z.catch(count, 0),
};

const BY_LETTERS = new Map(Object.keys(FIELDS).map((name) => [name.replaceAll("_", ""), name as keyof FrontMatter]));

/** The field that a key means: `Status`, `claimed-by` and `claimedBy` are spellings too. */
export function fieldNamed(key: string): keyof FrontMatter | undefined {
  if (Object.hasOwn(FIELDS, key)) return key as keyof FrontMatter;
  return BY_LETTERS.get(key.toLowerCase().replace(/[ _-]/g, ""));
}
