import { BlockerError, words } from "@blocker/schema";
import { searchTexts } from "@blocker/store";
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
  const found = view.snapshot.projects.flatMap((project) => {
    const name = ` ${words(project.project.name).join(" ")}`;
    const rest = needles.filter((needle) => !name.includes(needle));
    return searchTexts(context.store.cache, project).filter(
      ({ blocker, text }) => rest.every((needle) => text.includes(needle)) && passes(blocker),
    );
  });
  const inTitle = new Set(
    found.filter(({ title }) => needles.every((needle) => title.includes(needle))).map(({ blocker }) => blocker),
  );
  const elsewhere = found.map(({ blocker }) => blocker).filter((blocker) => !inTitle.has(blocker));
  return pageOf(
    context,
    view,
    [...openFirst(view, [...inTitle], options), ...openFirst(view, elsewhere, options)],
    options,
  );
}
