import type { Category } from "@blocker/schema";
import { categoryOf } from "./category.ts";
import { hintsOf } from "./hints.ts";
import { priorityOf } from "./priority.ts";
import { firstSentence } from "./sentences.ts";
import { tagsOf } from "./tags.ts";
import { fold } from "./terms.ts";
import { whereOf } from "./where.ts";

/** An entry as plain text. In `detail`, a line break ends a sentence. */
export interface EntryText {
  title: string;
  detail: string;
  action?: string | null;
  labels?: string[];
}

export interface Classification {
  category: Category;
  /** Null unless the entry states one. */
  priority: number | null;
  tags: string[];
  hints: string[];
  where: string | null;
}

/** What an entry is about shows early; the rest of a long one is logs and history. */
const READ_LENGTH = 2000;

/**
 * Reads a category, a priority, tags, dependency hints and a place to act from an entry's words.
 *
 * @example
 * classify({ title: "Stripe API key is missing", detail: "" }).category; // "Credential/API key needed"
 */
export function classify(entry: EntryText): Classification {
  const title = entry.title.slice(0, READ_LENGTH);
  const action = (entry.action ?? "").slice(0, READ_LENGTH);
  const detail = entry.detail.slice(0, READ_LENGTH);
  const labels = (entry.labels ?? []).map(fold);
  const text = `${title}\n${action}\n${detail}`;
  const folded = fold(text);
  return {
    category: categoryOf(title, action === title ? "" : firstSentence(action), detail, labels),
    priority: priorityOf(labels, folded),
    tags: tagsOf(labels, text, folded),
    hints: hintsOf(text),
    where: whereOf([action, title, detail]),
  };
}
