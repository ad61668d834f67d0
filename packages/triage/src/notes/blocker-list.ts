import { fold } from "../classify/terms.ts";
import { isOneBlocker } from "./account.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import { listedEntries, proseEntry } from "./loose-entries.ts";
import { entriesAmong } from "./neighbours.ts";
import type { Block } from "./outline/block.ts";
import { counted, doubted, hasBlockerId } from "./scope.ts";
import { isScope, namesBlockers, roleOf, type Scope } from "./sections.ts";
import { groupsEntries, isEntryHeading, isFormal, isNamedList, namesList, standsAsEntry } from "./shapes.ts";
import { NOT_BLOCKING, REPORT } from "./vocabulary/sections.ts";
import { deniesBlockers, hintsAtTrouble, isNone, saysStopped } from "./wording.ts";

const DENIAL = /^(?:no|not|nothing|all|every\w*)\b.*/i;
const GOES_ON = /^(?:until|it|this|that|so|without|because|meanwhile|as a result)\b/i;

/**
 * The entries of a section, label or file that lists blockers. Its place alone makes a part an entry only where
 * nothing beside it has a better claim.
 */
export function entriesIn(section: Block, scope: Scope, extent: "file" | "section" = "section"): Entry[] {
  const entries = allEntriesIn(section, scope, extent);
  const isHistory = /history$/i.test(section.text) && !/block|resol/i.test(section.text);
  return isHistory ? entries.filter((entry) => !isMention(entry)) : entries;
}

/** "B-2 raised by the vet" in a history tells of an entry, and does not close it. */
function isMention({ id, block, name }: Entry): boolean {
  const isRemark = /^\p{Ll}/u.test(name) || !name.includes(" ");
  return id !== null && isRemark && block.kind !== "heading" && headlineOf(block).state !== "settled";
}

function allEntriesIn(section: Block, scope: Scope, extent: "file" | "section"): Entry[] {
  if (isOneBlocker(section)) return counted(entryOf(section), scope);
  const headings = section.children.filter((child) => child.kind === "heading");
  const loose = section.children.filter((child) => child.kind !== "heading");
  const told = !headings.some(isEntryHeading) && tellsOfOne(section) && proseEntry(loose);
  if (told) return counted(told, scope);
  // "None" is often left standing above later entries. Unless they have the form of entries, they may be mere remarks.
  const inner = doubted(scope, loose.some(({ text }) => deniesBlockers(text)) && !section.children.some(isFormal));
  const hasSections = headings.some((each) => isEntryHeading(each) || namesList(each));
  const isPreamble = hasSections && !loose.some(({ kind, box }) => kind === "row" || box);
  // What a preamble lists under a colon are the file's own rules and terms.
  const isRule = ({ kind, text, children }: Block): boolean => kind === "line" && !!children[0] && !namesBlockers(text);
  const listed = listedEntries(isPreamble ? loose.filter((each) => !isRule(each)) : loose, doubted(inner, isPreamble));
  const entries = [...listed, ...entriesAmong(headings, listed.length > 0, (heading) => underHeading(heading, inner))];
  const hasList = headings.some(namesList) || loose.some((block) => block.kind !== "line" && !fieldKind(block));
  return hasList || entries.some(({ isOutOfPlace }) => !isOutOfPlace)
    ? entries
    : [...entriesInProse(section, scope, extent), ...entries];
}

function entriesInProse(section: Block, scope: Scope, extent: "file" | "section"): Entry[] {
  const loose = section.children.filter((child) => child.kind !== "heading");
  const paragraphs = loose.filter((block) => !block.label && saysStopped(block.text) && !GOES_ON.test(block.text));
  const isSeries = /blockers$/i.test(section.text) && loose.length > 1;
  if (isSeries && paragraphs.length === loose.length)
    return paragraphs.flatMap((each) => counted(entryOf(each), scope));
  // Prose is more often an introduction, a remark or one more way to say "none".
  const prose = proseEntry(loose.filter(({ line }) => line >= section.line));
  const isAnswer = extent === "section" && loose.length === section.children.length && namesBlockers(section.text);
  return counted(prose, doubted(scope, !(isAnswer && prose && hintsAtTrouble(prose.title.replace(DENIAL, "")))));
}

/** Under "Current blocker", in the singular, the opening prose is the entry and a list after it is detail. */
function tellsOfOne({ text, children: [first, ...rest] }: Block): boolean {
  const opensWithProse = first?.kind === "line" && !fieldKind(first) && hintsAtTrouble(first.text);
  return /\bblocker$/i.test(text) && opensWithProse && first.children.length === 0 && !rest.some(isFormal);
}

/** A heading is passed over, read as a list, or read as one entry. */
function underHeading(heading: Block, scope: Scope): Entry[] {
  const role = roleOf(heading);
  const { isAnnounced, isNumbered, state, words } = headlineOf(heading);
  const { children } = heading;
  if (isAnnounced && state === "settled" && !words && !children.some(isEntryHeading)) return [closingNote(heading)];
  if (role && standsAsEntry(heading, role)) return counted(entryOf(heading), scope);
  // A table that was put there to show the format is often filled in where it stands.
  if (role === "guide") return /example|sample/i.test(words) ? [] : listedEntries(children.filter(isDatedRow), scope);
  if (role === "aside" && NOT_BLOCKING.occursIn(fold(heading.text)) && !deniesBlockers(heading.text)) return [];
  // An entry that is numbered as a blocker is one in any other aside.
  if (role === "aside") return children.filter(hasBlockerId).flatMap((each) => counted(entryOf(each), scope));
  if (isScope(role)) return entriesIn(heading, role);
  const mayList = fieldKind(heading) === "ask" || (fieldKind(heading) === "because" && namesBlockers(heading.text));
  if (!role && fieldKind(heading) && !children.some(isEntryHeading))
    return (mayList ? [heading] : children.filter(isNamedList)).flatMap((list) => entriesIn(list, scope));
  const inner = doubted(scope, REPORT.ends(fold(words)) && !isFormal(heading) && children[0]?.kind !== "heading");
  if (role || groupsEntries(heading)) return entriesIn(heading, state === "settled" ? "past" : inner);
  const [first] = children;
  const isFigures = first?.kind === "row" && isNumbered;
  const isEmpty = first ? isNone(first.text) || isFigures : !isNumbered && !saysStopped(words);
  return isEmpty && !isFormal(heading) && !state ? [] : counted(entryOf(heading), inner);
}

function isDatedRow({ kind, children }: Block): boolean {
  return kind === "row" && children.some(({ text }) => /^(?:\d{4}-\d\d-\d\d|\d\d[-/.]\d\d[-/.]\d{4})/.test(text));
}

/** `## Blocker resolved` names no entry: it closes the one above it. */
function closingNote(block: Block): Entry {
  return { block, body: [], title: "", name: "", remainder: "", id: null, state: "settled" };
}
