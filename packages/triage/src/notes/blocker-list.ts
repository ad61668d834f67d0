import { fold } from "../classify/terms.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import { listedEntries, proseEntry } from "./loose-entries.ts";
import type { Block } from "./outline/block.ts";
import { counted, doubted } from "./scope.ts";
import { isScope, namesBlockers, roleOf, type Scope } from "./sections.ts";
import { groupsEntries, isEntryHeading, isFormal, isOneBlocker, standsAsEntry } from "./shapes.ts";
import { CONCERN } from "./vocabulary/blockers.ts";
import { deniesBlockers, isNone, saysNothing, saysStopped } from "./wording.ts";

/** What a heading's neighbours say of it. */
interface Setting {
  /** One of them is named for blockers, as in "Launch blockers". */
  hasNamedList: boolean;
  /** That one is numbered, so numbers count chapters and not entries. */
  hasChapters: boolean;
  /** They show what they hold, so a heading that shows nothing is most likely about something else. */
  isOrderly: boolean;
}

/**
 * The entries of a section, label or file that lists blockers. Its place alone makes a part an entry only where
 * nothing beside it has a better claim.
 */
export function entriesIn(section: Block, scope: Scope, extent: "file" | "section" = "section"): Entry[] {
  if (isOneBlocker(section)) return counted(entryOf(section), scope);
  const headings = section.children.filter((child) => child.kind === "heading");
  const loose = section.children.filter((child) => child.kind !== "heading");
  // "None" is often left standing above later entries. Unless they have the form of entries, they may be mere remarks.
  const inner = doubted(scope, loose.some(isDenial) && !holdsFormalEntries(section));
  const isPreamble = headings.some(isEntryHeading) && !loose.some(({ kind, box }) => kind === "row" || box);
  const listed = listedEntries(loose, doubted(inner, isPreamble));
  const setting = settingOf(headings, listed.length > 0);
  const entries = [...listed, ...headings.flatMap((heading) => underHeading(heading, inner, setting))];
  if (entries.length > 0 || loose.some((block) => block.kind !== "line" && !fieldKind(block))) return entries;
  // The prose that opens a file or a chapter is most often its introduction.
  const prose = loose.filter(({ line }) => line >= section.line);
  return counted(proseEntry(prose), doubted(scope, extent === "file" || headings.length > 0));
}

function isDenial({ kind, text }: Block): boolean {
  return deniesBlockers(text) || (kind === "line" && /\p{L}/u.test(text) && saysNothing(text));
}

function settingOf(headings: Block[], followsEntries: boolean): Setting {
  const lists = headings.filter((heading) => roleOf(heading) === "blockers");
  const named = lists.filter(({ text }) => namesBlockers(text));
  const subjects = headings.filter((heading) => roleOf(heading) === null);
  const formal = subjects.filter((each) => holdsFormalEntries(each) || isEntryHeading(each));
  const hasGroups = headings.some((heading) => roleOf(heading) === "group" && !standsAsEntry(heading, "group"));
  const isClear = headings.some(
    ({ text, children }) => deniesBlockers(text) || deniesBlockers(children[0]?.text ?? ""),
  );
  return {
    hasNamedList: named.length > 0,
    hasChapters: named.some((list) => headlineOf(list).isNumbered),
    isOrderly: followsEntries || isClear || hasGroups || lists.length > 0 || formal.length * 2 >= subjects.length,
  };
}

function holdsFormalEntries({ children }: Block): boolean {
  return children.some((child) => (child.kind === "heading" ? isEntryHeading(child) : isFormal(child)));
}

/** A heading is passed over, read as a list, or read as one entry. */
function underHeading(heading: Block, scope: Scope, { hasNamedList, hasChapters, isOrderly }: Setting): Entry[] {
  const role = roleOf(heading);
  const { isAnnounced, isNumbered, state, words } = headlineOf(heading);
  const { children } = heading;
  if (isAnnounced && state === "settled" && !words && !children.some(isEntryHeading)) return [closingNote(heading)];
  if (role && standsAsEntry(heading, role)) return counted(entryOf(heading), scope);
  if (role === "guide") return [];
  // An entry that is numbered as a blocker is one wherever it is filed.
  if (role === "aside") return children.filter(hasBlockerId).flatMap((each) => counted(entryOf(each), scope));
  if (isScope(role)) return entriesIn(heading, role);
  if (!role && fieldKind(heading)) return fieldKind(heading) === "ask" && !isOrderly ? entriesIn(heading, scope) : [];
  if (role === "group" || groupsEntries(heading)) {
    // Beside "Launch blockers", a section called "Other issues" holds none.
    const isLesser = hasNamedList ? CONCERN.occursIn(fold(words)) : /known issues$/i.test(words);
    const isStray = isOrderly && !role && !holdsFormalEntries(heading) && !saysStopped(words);
    return entriesIn(heading, state === "settled" ? "past" : doubted(scope, isLesser || isStray));
  }
  const [first] = children;
  if (isFormal(heading) || state) return counted(entryOf(heading), scope);
  if (first && isNone(first.text)) return [];
  const isChapter = hasChapters || first?.kind === "row";
  const hasContent = first && (first.kind === "row" || !saysNothing(first.text));
  const isEntry = (isNumbered && !isChapter) || saysStopped(words) || (hasContent && !isOrderly);
  return isEntry ? counted(entryOf(heading), scope) : [];
}

function hasBlockerId(block: Block): boolean {
  return block.kind === "heading" && /^B(?:LK|LOCK\w*)?\b|^B\d/.test(headlineOf(block).id ?? "");
}

/** `## Blocker resolved` names no entry: it closes the one above it. */
function closingNote(block: Block): Entry {
  return { block, body: [], title: "", name: "", remainder: "", id: null, state: "settled" };
}
