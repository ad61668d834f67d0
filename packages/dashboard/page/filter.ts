import type { StatusBlocker, StatusMention, StatusRecurrence } from "@blocker/render";
import type { Problem } from "@blocker/schema";

export interface Filter {
  /** Each of these words must occur somewhere, in any letter case. */
  query: string;
  project: string | null;
}

export const NO_FILTER: Filter = { query: "", project: null };

export function keepsBlocker(filter: Filter, blocker: StatusBlocker): boolean {
  const { ask, category, recommended_choice, where_to_act, claimed_by, unblocks } = blocker;
  return keepsMention(filter, blocker, [
    ask,
    category,
    recommended_choice,
    where_to_act,
    claimed_by,
    ...unblocks.items,
  ]);
}

export function keepsRecurrence(filter: Filter, { blocker, prior }: StatusRecurrence): boolean {
  return keepsMention(filter, blocker, [prior.title]);
}

export function keepsProblem({ query }: Filter, { path, message }: Problem): boolean {
  return hasWords(query, [path, message]);
}

function keepsMention(filter: Filter, { id, title, project }: StatusMention, more: (string | null)[]): boolean {
  return (filter.project ?? project) === project && hasWords(filter.query, [id, title, project, ...more]);
}

function hasWords(query: string, texts: (string | null)[]): boolean {
  const haystack = texts.join(" ").toLowerCase();
  const words = query.toLowerCase().split(/\s+/);
  return words.every((word) => haystack.includes(word));
}
