import { fold } from "../classify/terms.ts";
import { type Entry, isOpen } from "./entry.ts";
import { fieldsOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { claims, isDeclared } from "./scope.ts";
import { roleOf } from "./sections.ts";
import { groupsEntries, isEntryHeading, isFormal, isNamedList, listsWaitingWork, namesList } from "./shapes.ts";
import { CONCERN } from "./vocabulary/blockers.ts";
import { deniesBlockers, hintsAtTrouble, isNone, saysStopped } from "./wording.ts";

/**
 * The entries that `read` finds under each heading, marked as out of place in sections that are about something
 * else. The more plainly its neighbours hold blockers, the more a section must show, and most of its entries must
 * show it.
 */
export function entriesAmong(headings: Block[], followsEntries: boolean, read: (heading: Block) => Entry[]): Entry[] {
  const subjects = headings.filter((heading) => roleOf(heading) === null);
  const hasForms = most(subjects, (each) => isEntryHeading(each) || each.children.some(isFormal));
  const isTroubled = (each: Block): boolean => [each, ...each.children].some(({ text }) => saysStopped(text));
  const isHandbook = subjects.length > 4 && subjects.length < headings.length && !most(subjects, isTroubled);
  const isOrderly = followsEntries || isHandbook || (headings.length > 1 && (hasForms || headings.some(holdsList)));
  const conforms = formAmong(headings, subjects);
  const sections = headings.map((heading) => ({ heading, entries: read(heading) }));
  const titles = sections.flatMap(({ entries }) => entries.map(({ title }) => title));
  const isOutspoken = !isOrderly && (headings.some((each) => roleOf(each) === "guide") || titles.some(saysStopped));
  const wants = (entry: Entry): boolean =>
    claims(entry) || isMarkedOpen(entry) || (entry.block.box !== null && hints(entry));
  return sections.flatMap(({ heading, entries }) => {
    if (!(isOrderly || isOutspoken) || conforms(heading) || speaksForItself(heading)) return entries;
    const open = entries.filter(isOpen);
    if (isOutspoken && most(open, hints)) return entries;
    const counts = most(open, wants) ? wants : isDeclared;
    return entries.map((entry) => (!isOpen(entry) || counts(entry) ? entry : { ...entry, isOutOfPlace: true }));
  });
}

/** The test for the form that blockers have here. Beside "Launch blockers", "Other issues" are lesser ones. */
function formAmong(headings: Block[], subjects: Block[]): (heading: Block) => boolean {
  const isNumbered = (each: Block): boolean => headlineOf(each).isNumbered;
  if (headings.some(isNamedList)) return (each) => namesList(each) && !CONCERN.occursIn(fold(each.text));
  const first = headings.find(isNumbered);
  if (first && groupsEntries(first)) return (each) => holdsList(each) || groupsEntries(each);
  if (most(subjects, isNumbered)) return (each) => isNumbered(each) || each.children.some(isEntryHeading);
  return (each) => holdsList(each) || isEntryHeading(each);
}

function speaksForItself(heading: Block): boolean {
  const { isAnnounced, id, words } = headlineOf(heading);
  if (/blockers|mixed|guide/.test(roleOf(heading) ?? "")) return true;
  return isAnnounced || id !== null || !words || saysStopped(words) || /^\S+ (?:needed|required)$/i.test(words);
}

/** Whether a section is where a note keeps its blockers. */
function holdsList(heading: Block): boolean {
  if (namesList(heading) || listsWaitingWork(heading) || deniesBlockers(heading.text)) return true;
  const inner = /^(?:group|)$/.test(roleOf(heading) ?? "") ? heading.children : [];
  return inner.some((each) => each.kind === "heading" && (isEntryHeading(each) || saysStopped(each.text)));
}

/** A table's status column is there for every row, but someone chose to give an item one, or a row what it blocks. */
function isMarkedOpen({ block, body, state }: Entry): boolean {
  if (block.kind === "row") return body.some(({ label, text }) => label === "blocks" && !isNone(text));
  return block.kind === "item" && state === "open" && fieldsOf(body, "status").length > 0;
}

function hints({ block, body }: Entry): boolean {
  return [block, ...body].some(({ text }) => hintsAtTrouble(text));
}

function most<Item>(items: Item[], holds: (item: Item) => boolean): boolean {
  return items.length > 0 && items.filter(holds).length * 2 >= items.length;
}
