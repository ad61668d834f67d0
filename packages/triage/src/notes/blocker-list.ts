import { fold } from "../classify/terms.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import { listedEntries, proseEntry } from "./loose-entries.ts";
import type { Block } from "./outline/block.ts";
import { counted } from "./scope.ts";
import { isScope, roleOf, type Scope } from "./sections.ts";
import {
  groupsEntries,
  hasEntryFields,
  holdsEntries,
  isEntryHeading,
  isOneBlocker,
  listsStoppedThings,
  opensEntry,
  standsAsEntry,
} from "./shapes.ts";
import { CONCERN } from "./vocabulary/blockers.ts";
import { deniesBlockers, saysNothing, saysStopped } from "./wording.ts";

const AWAITS = /block|wait|pending|missing|\b(?:needs?|needed|yet|still|until)\b/i;

/** The entries of a section, label or file that lists blockers. */
export function entriesIn(section: Block, scope: Scope, extent: "file" | "section" = "section"): Entry[] {
  if (isOneBlocker(section)) return counted(entryOf(section), scope);
  const headings = section.children.filter((child) => child.kind === "heading");
  const loose = section.children.filter((child) => child.kind !== "heading");
  // Prose with nothing but fields below it, "To unblock" among them, tells of one blocker.
  const isProse = loose.every((block) => block.kind === "line" && !opensEntry(block));
  const hasWayOut = headings.every(fieldKind) && headings.some(({ text }) => /^(?:how )?to /i.test(text));
  const account = isProse && hasWayOut ? proseEntry(section.children) : null;
  if (account) return counted(account, scope);
  // "None" is often left standing above later entries, but also above mere remarks.
  const deniesAny = scope === "blockers" && loose.some(isDenial);
  const inner = deniesAny ? "mixed" : scope;
  const headed = headedEntries(
    headings,
    inner,
    loose.some(({ kind }) => kind === "row"),
  );
  // Above entries that have headings, a list is usually part of the introduction.
  const isPreamble =
    inner === "blockers" &&
    headed.some(({ block }) => headings[0] === block || isNumberedAmong(block, headings)) &&
    !loose.some(({ kind, box }) => kind === "row" || box);
  const entries = [...listedEntries(loose, isPreamble ? "mixed" : inner), ...headed];
  if (entries.length > 0 || loose.some((block) => block.kind !== "line" && !fieldKind(block))) return entries;
  // The prose that opens a file or a chapter is most often its introduction.
  const mayIntroduce = extent === "file" || headings.length > 0;
  return counted(proseEntry(loose), mayIntroduce && scope === "blockers" ? "mixed" : scope);
}

function isNumberedAmong(block: Block, headings: Block[]): boolean {
  return block.kind === "heading" && headlineOf(block.text).isNumbered && headings.includes(block);
}

function isDenial({ kind, text }: Block): boolean {
  return deniesBlockers(text) || (kind === "line" && /\p{L}/u.test(text) && saysNothing(text));
}

function headedEntries(headings: Block[], scope: Scope, followsTable: boolean): Entry[] {
  const lists = headings.filter(({ text }) => roleOf(text) === "blockers");
  const namesItsBlockers = scope === "blockers" && lists.some(({ text }) => /block/i.test(text));
  const subjects = headings.filter(({ text }) => roleOf(text) === null);
  const numbered = subjects.filter(
    (heading) => headlineOf(heading.text).isNumbered || heading.children.some(isEntryHeading),
  );
  const isOrderly =
    followsTable ||
    lists.length > 0 ||
    numbered.length * 2 >= subjects.length ||
    headings.some((heading) => reportsNoBlockers(heading) || tabulatesEntries(heading));
  const hasChapters = numbered.some(listsStoppedThings);
  const isClear = lists.length > 0 && lists.every(({ children }) => children.length === 1 && children.every(isDenial));
  return headings.flatMap((heading) => {
    // Beside "Launch blockers", a section called "Other issues" holds none.
    const name = fold(heading.text);
    const isLesser =
      (namesItsBlockers ? CONCERN.occursIn(name) : name.endsWith("known issues")) && groupsEntries(heading);
    // Where numbers count chapters of tables, a table of plain figures is one more chapter.
    const isFigures =
      hasChapters &&
      heading.children[0]?.kind === "row" &&
      !groupsEntries(heading) &&
      !hasEntryFields(heading.children);
    const entries = underHeading(heading, isLesser || (isFigures && scope === "blockers") ? "mixed" : scope, isOrderly);
    // Beside "Blockers: none", a plain list of what is absent or forbidden states standing rules.
    const mayBeRules = isClear && subjects.includes(heading) && groupsEntries(heading) && !holdsEntries(heading);
    return mayBeRules ? entries.filter(({ block, state }) => state !== null || AWAITS.test(block.text)) : entries;
  });
}

function tabulatesEntries({ children: [first] }: Block): boolean {
  return first?.kind === "row" && fieldsOf(first.children, "because").length > 0;
}

function reportsNoBlockers({ text, children: [first] }: Block): boolean {
  return deniesBlockers(text) || (first?.kind !== "heading" && deniesBlockers(first?.text ?? ""));
}

/** In an orderly file, whose entries are numbered, gathered in sections or said to be none, a stray heading must show that it is one. */
function underHeading(heading: Block, scope: Scope, isOrderly: boolean): Entry[] {
  const role = roleOf(heading.text);
  const { isNumbered, isAnnounced, state, words } = headlineOf(heading.text);
  if (isAnnounced && state === "settled" && !words && !heading.children.some(isEntryHeading))
    return [closingNote(heading)];
  if (standsAsEntry(heading, role)) return counted(entryOf(heading), scope);
  if (role === "aside" || role === "guide") return [];
  if (role === null && fieldKind(heading))
    return fieldKind(heading) === "ask" && !isOrderly ? entriesIn(heading, scope) : [];
  if (isScope(role)) return entriesIn(heading, scope === "past" && role === "mixed" ? scope : role);
  if (role === "group" || groupsEntries(heading)) {
    const isStray = isOrderly && role === null && scope === "blockers" && !holdsEntries(heading);
    return entriesIn(heading, state === "settled" ? "past" : isStray ? "mixed" : scope);
  }
  const showsIt = isNumbered || isAnnounced || state || hasEntryFields(heading.children) || saysStopped(words);
  const [first] = heading.children;
  return showsIt || (!isOrderly && first && (first.kind === "row" || !saysNothing(first.text)))
    ? counted(entryOf(heading), scope)
    : [];
}

/** `## Blocker resolved` names no entry: it closes the one above it. */
function closingNote(block: Block): Entry {
  return { block, body: [], title: "", name: "", remainder: "", id: null, state: "settled" };
}
