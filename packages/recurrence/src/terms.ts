import { type Blocker, words } from "@blocker/schema";

export type Comparable = Pick<
  Blocker,
  "project_path" | "category" | "tags" | "title" | "user_action_required" | "where_to_act"
>;

export type Signal = "project" | "category" | "tags" | "title" | "action" | "where";

/** What each signal compares. A term may occur twice, and counts once. */
export type Terms = Record<Signal, string[]>;

const STOPWORDS = /^(?:a|an|the|of|to|for|in|on|at|with|and|or|is|are|be|by|from)$/;
const NOWHERE = /^(?:not applicable\.?)?$/i;

export function termsOf(blocker: Comparable): Terms {
  const where = blocker.where_to_act?.trim() ?? "";
  return {
    project: [blocker.project_path],
    category: [blocker.category],
    tags: blocker.tags.map(kebab).filter(Boolean),
    title: keywords(blocker.title.replace(/^Blocker:/, "")),
    action: keywords(blocker.user_action_required),
    where: NOWHERE.test(where) ? [] : [where],
  };
}

export function keywords(text: string): string[] {
  return words(text).filter((word) => !STOPWORDS.test(word));
}

function kebab(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s_]+/g, "-");
}
