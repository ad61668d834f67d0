import { BlockerError, words } from "@blocker/schema";
import { type StoredBlocker, searchTexts } from "@blocker/store";
import type { Context } from "../context.ts";
import { readView } from "../view.ts";
import { type Filter, filterOf } from "./filter.ts";
import { type BlockerList, openFirst, type Page, pageOf } from "./list.ts";

/** Scripts that put no spaces between words, where a word may start anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** The blockers of any status in which each word starts a word. Those with all of them in the title come first. */
export async function search(context: Context, query: string, options: Filter & Page): Promise<BlockerList> {
  const needles = words(query).map((word) => (UNSPACED.test(word) ? word : ` ${word}`));
  if (needles.length === 0)
    throw new BlockerError("usage", "There is no word to search for.", "Try `blocker search sso`.");
  const view = await readView(context);
  const passes = filterOf(view, options, context.cwd);
  const inTitle: StoredBlocker[] = [];
  const elsewhere: StoredBlocker[] = [];
  for (const project of view.snapshot.projects) {
    const name = ` ${words(project.project.name).join(" ")}`;
    const rest = needles.filter((needle) => !name.includes(needle));
    searchTexts(context.store, project).forEach((text, index) => {
      const blocker = project.blockers[index] as StoredBlocker;
      if (hasAll(text[1], rest) && passes(blocker)) (hasAll(text[0], needles) ? inTitle : elsewhere).push(blocker);
    });
  }
  return pageOf(context, view, [...openFirst(view, inTitle, options), ...openFirst(view, elsewhere, options)], options);
}

function hasAll(text: string, needles: readonly string[]): boolean {
  return needles.every((needle) => text.includes(needle));
}
