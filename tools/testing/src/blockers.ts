import { type Blocker, blankBlocker } from "@blocker/schema";

/** A blocker in memory, for planners that need no disk. */
export function sampleBlocker(fields: Partial<Blocker> & { id: string }): Blocker {
  const project = fields.project ?? "app";
  return {
    ...blankBlocker(),
    project,
    project_path: `/code/${project}`,
    path: `/code/${project}/.dev/ai/blockers/${fields.id.replace(/^BLK-/, "")}.md`,
    title: fields.id,
    created_at: "2027-01-01T00:00:00Z",
    ...fields,
  };
}
