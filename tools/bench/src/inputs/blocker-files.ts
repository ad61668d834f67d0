import { join } from "node:path";
import { stringifyFrontMatter } from "@blocker/markdown";
import { blankBlocker, type FrontMatter, fileNameOf, groupBy, HOUR_MS, isHeld, timestamp } from "@blocker/schema";
import { blockersFolder } from "@blocker/store";
import type { Files } from "./input.ts";
import { type Item, NOW } from "./items.ts";

/** Each item as a blocker file with every field, as an agent would have left it. */
export function* blockerFiles(items: Item[], root: string): Files {
  const edges = items.flatMap((item) => item.upstream.map((upstream) => ({ from: item.id, to: upstream.id })));
  const incoming = groupBy(edges, (edge) => edge.to);
  for (const item of items) {
    const downstream = (incoming.get(item.id) ?? []).map((edge) => edge.from);
    const { title, blocked_because, recommended_choice, path, ...defaults } = blankBlocker();
    const fields = { ...defaults, ...fieldsOf(item, join(root, item.project), downstream), ...stateOf(item) };
    yield [join(blockersFolder(item.project), fileNameOf(item.id)), stringifyFrontMatter(fields, bodyOf(item))];
  }
}

function fieldsOf(item: Item, projectPath: string, downstream: string[]): Partial<FrontMatter> {
  const created = timestamp(item.created);
  return {
    id: item.id,
    project: item.project,
    project_path: projectPath,
    created_at: created,
    updated_at: created,
    last_seen_at: created,
    status: item.status,
    priority: item.priority,
    category: item.category,
    tags: item.tags,
    user_action_required: item.action,
    where_to_act: item.where,
    unblocks: [`WO-${item.number}`],
    dependency_hints: item.hints,
    depends_on_blockers: item.upstream.map(({ id }) => id),
    depended_on_by: downstream,
    depended_on_by_count: downstream.length,
    agent_task_id: `task-${item.number}`,
    origin_project_path: projectPath,
    origin_cwd: projectPath,
    handoff_target_project: item.project,
    handoff_target_project_path: projectPath,
    handoff_target_work_order_id: `WO-${item.number}`,
  };
}

function stateOf({ status, created, because }: Item): Partial<FrontMatter> {
  if (isHeld(status)) return { claimed_by: "builder", claimed_at: timestamp(NOW.getTime() - HOUR_MS) };
  const tried = (outcome: string): Partial<FrontMatter> => ({
    attempts: [{ timestamp: timestamp(created), agent: "builder", outcome, notes: because }],
    attempts_count: 1,
  });
  if (status === "resolved") return { ...tried(status), resolved_at: timestamp(created), all_resolved: true };
  if (status === "unresolvable") return { ...tried(status), unresolvable_reason: "requires_user_input" };
  return {};
}

function bodyOf(item: Item): string {
  return `
# Blocker: ${item.title}

**Category:** ${item.category}

**Blocked because:** ${item.because}

**Unblock condition:** ${item.action}

**Where to act:** ${item.where ?? "Not applicable."}

**Decision / delivery needed:** Not applicable.

**Recommended choice:** Not applicable.

**Unblocks:** WO-${item.number}

**Related work:** Not applicable.

**Operational context:** Not applicable.

## Resolution log

- ${timestamp(item.created)} — builder reported this.
`;
}
