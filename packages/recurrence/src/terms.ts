import { type Blocker, words } from "@blocker/schema";

export type Comparable = Pick<
  Blocker,
  "project_path" | "category" | "tags" | "title" | "user_action_required" | "where_to_act"
>;

export type Signal = "project" | "category" | "tags" | "title" | "action" | "where";

/** The signals that compare sets of words. */
export const WORD_SIGNALS = ["tags", "title", "action"] as const;

/** What each signal compares. A term may occur twice, and counts once. */
export type Terms = Record<Signal, string[]>;

const STOPWORDS = /^(?:a|an|the|of|to|for|in|on|at|with|and|or|is|are|be|by|from)$/;
const TITLE_PREFIX = "Blocker:";
const KEBAB = /^[a-z\d-]*$/;
const NOWHERE = /^not applicable\.?$/i;

export function termsOf(blocker: Comparable): Terms {
  return {
    project: [blocker.project_path],
    category: [blocker.category],
    tags: blocker.tags.map(kebab).filter(Boolean),
    title: keywords(titleOf(blocker)),
    action: keywords(blocker.user_action_required),
    where: placesOf(blocker),
  };
}

/** One text that contains each term of the tags, the title and the action. It is far cheaper than the terms. */
export function haystackOf(blocker: Comparable): string {
  const prose = `${titleOf(blocker)}\n${blocker.user_action_required}`.toLowerCase().normalize("NFC");
  return `${prose}\n${blocker.tags.map(kebab).join("\n")}`;
}

export function placesOf({ where_to_act }: Comparable): string[] {
  const where = where_to_act?.trim();
  return where && !NOWHERE.test(where) ? [where] : [];
}

export function keywords(text: string): string[] {
  return words(text).filter((word) => !STOPWORDS.test(word));
}

function titleOf({ title }: Comparable): string {
  return title.startsWith(TITLE_PREFIX) ? title.slice(TITLE_PREFIX.length) : title;
}

function kebab(tag: string): string {
  if (KEBAB.test(tag)) return tag;
  return tag
    .trim()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s_]+/g, "-");
}
