import { fold } from "../classify/terms.ts";
import { type Entry, isOpen } from "./entry.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { claims, isDeclared } from "./scope.ts";
import { namesBlockers, roleOf } from "./sections.ts";
import { isEntryHeading, isFormal, namesList } from "./shapes.ts";
import { CONCERN } from "./vocabulary/blockers.ts";
import { deniesBlockers, hintsAtTrouble, saysStopped } from "./wording.ts";

/**
 * The entries that `read` finds under each heading, without those of sections that are about something else. The
 * more plainly its neighbours hold blockers, the more a section must show, and most of its entries must show it.
 */
export function entriesAmong(headings: Block[], followsEntries: boolean, read: (heading: Block) => Entry[]): Entry[] {
  const subjects = headings.filter((heading) => roleOf(heading) === null);
  const hasNamedList = headings.some(
    (heading) => roleOf(heading) === "blockers" && namesBlockers(heading.text) && heading.children.length > 0,
  );
  const isSeries = subjects.some(isNumbered) && most(subjects, isNumbered);
  const hasForms =
    subjects.length > 0 && most(subjects, (each) => isEntryHeading(each) || each.children.some(isFormal));
  const isOrderly = followsEntries || (headings.length > 1 && (hasForms || headings.some(holdsList)));
  const found = headings.map(read);
  const isOutspoken = !isOrderly && found.flat().some(({ title }) => saysStopped(title));
  return headings.flatMap((heading, index) => {
    const entries = found[index] ?? [];
    // Beside "Launch blockers", numbers count chapters and "Other issues" are lesser ones.
    const conforms = hasNamedList
      ? holdsList(heading) && !CONCERN.occursIn(fold(heading.text))
      : isSeries
        ? isNumbered(heading) || heading.children.some(isEntryHeading)
        : holdsList(heading) || isEntryHeading(heading);
    if (!(isOrderly || isOutspoken) || conforms || speaksForItself(heading)) return entries;
    const open = entries.filter(isOpen);
    if (isOutspoken && most(open, hints)) return entries;
    const counts = most(open, wants) ? wants : isDeclared;
    return entries.filter((entry) => !isOpen(entry) || counts(entry));
  });
}

function speaksForItself(heading: Block): boolean {
  const { isAnnounced, id, words } = headlineOf(heading);
  return isAnnounced || id !== null || !words || saysStopped(words) || /blockers|mixed/.test(roleOf(heading) ?? "");
}

/** Whether a section is where a note keeps its blockers, or says that it has none. */
function holdsList(heading: Block): boolean {
  const { text, children } = heading;
  const role = roleOf(heading);
  if (namesList(heading)) return true;
  const inner = role === null || role === "group" ? children.filter(({ kind }) => kind === "heading") : [];
  return (
    inner.some((each) => isEntryHeading(each) || saysStopped(each.text) || holdsList(each)) ||
    deniesBlockers(text) ||
    deniesBlockers(children[0]?.text ?? "")
  );
}

function wants(entry: Entry): boolean {
  return claims(entry) || (entry.block.box !== null && hints(entry));
}

function hints({ block, body }: Entry): boolean {
  return [block, ...body].some(({ text }) => hintsAtTrouble(text));
}

function isNumbered(heading: Block): boolean {
  return headlineOf(heading).isNumbered;
}

function most<Item>(items: Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 >= items.length;
}
