import type { Blocker } from "@blocker/schema";

export type Linkable = Pick<
  Blocker,
  | "id"
  | "status"
  | "dismissed"
  | "project"
  | "project_path"
  | "category"
  | "tags"
  | "user_action_required"
  | "dependency_hints"
  | "depends_on_blockers"
  | "unlinked_blockers"
>;

export interface Candidate {
  id: string;
  project: string;
  score: number;
}
