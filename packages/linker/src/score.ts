import type { Blocker } from "@blocker/schema";
import type { Profile, Query } from "./vocabulary.ts";

export type Linkable = Pick<
  Blocker,
  | "id"
  | "status"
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

/** What each word of a hint earns for being in each field of a target. */
export const POINTS = { project: 3, tags: 2, category: 1, action: 1 } as const;
export const MAX_ACTION_POINTS = 3;
export const MIN_SCORE = 5;
export const MIN_LEAD = 2;

export function scoreOf(query: Query, target: Profile): number {
  return (
    POINTS.project * query.countIn(target.project) +
    POINTS.tags * query.countIn(target.tags) +
    POINTS.category * query.countIn(target.category) +
    Math.min(MAX_ACTION_POINTS, POINTS.action * query.countIn(target.action))
  );
}

/** Whether the hint names the target's project, but asks for something that the target does not mention. */
export function isVetoed(query: Query, target: Profile): boolean {
  const name = new Set(target.project);
  const isEvidence = (word: number): boolean => query.has(word) && !name.has(word);
  const saysMore = query.words.length > query.countIn(target.project);
  return saysMore && !target.tags.some(isEvidence) && !target.action.some(isEvidence);
}

export function candidateOf(target: Profile, score: number): Candidate {
  return { id: target.blocker.id, project: target.blocker.project, score };
}
