import { firstSentence } from "../classify/sentences.ts";
import { fold } from "../classify/terms.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf, stateIn } from "./headline.ts";
import { type Block, descendants } from "./outline/block.ts";
import { hasBlockerId } from "./scope.ts";
import { isVague, roleOf } from "./sections.ts";
import { hasEntryFields, isEntryHeading, namesList, opensWithSubject, SINGULAR } from "./shapes.ts";
import { ASKS_OF_PEOPLE, BLOCKERS, HALTED, NAMES_ONE } from "./vocabulary/blockers.ts";
import { hintsAtTrouble, isAboutBlockers, isNone, saysNothing, saysStopped } from "./wording.ts";

const REASON =
  /^(?:\d{1,2}\. )?(?:why|reason|problem|root cause|issue$|summary$|symptom|what (?:happened|failed|broke|went wrong))/i;
const HALT = /^(?:stopped|stuck|halted|cannot (?:continue|proceed))(?::| [—–-] )/i;
const SINGULAR_FILE = /(?:^|\/)blocker\.\w+$/i;

/** The one blocker of a blockers file that is a report on it: its chapters and lists are then only detail. */
export function reportedIn(file: string, note: Block): Entry | null {
  const title = fold(note.text);
  const { words, isAnnounced } = headlineOf(note);
  if (BLOCKERS.occursIn(title) || ASKS_OF_PEOPLE.starts(fold(words)) || saysNothing(title)) return null;
  if (/^(?:past|aside|guide|mixed)$/.test(roleOf(note) ?? "")) return null;
  const namesOne = NAMES_ONE.occursIn(title);
  const isSingular = namesOne || SINGULAR_FILE.test(file);
  const isTold = isAnnounced
    ? saysStopped(words) || (isSingular && hintsAtTrouble(words))
    : namesOne && /: \S/.test(words);
  if (!(isTold || isSingular) || listsSeveral(note)) return null;
  return isTold || HALTED.occursIn(title) ? entryOf(note) : openingAsTitle(note);
}

/** Under a title that is only the word and a reference, such as "OAK-418 blocker", the first sentence says what is wrong. */
function openingAsTitle(note: Block): Entry | null {
  const [first, ...rest] = note.children.filter((child) => child.kind !== "line" || !fieldKind(child));
  if (first?.kind !== "line" || isAboutBlockers(first.text) || isNone(first.text) || !hintsAtTrouble(first.text))
    return null;
  const entry = entryOf(first, [...first.children, ...rest]);
  const reference = /^\P{L}*blocker\P{L}*$/iu.test(note.text) ? "" : `${note.text}: `;
  return entry && { ...entry, title: reference + firstSentence(first.text).replace(/[.:]$/, "") };
}

/** Whether the note has entries of its own: a list, parts with an ID, a marker or a state, or several that are stopped. */
function listsSeveral(note: Block): boolean {
  const blocks = descendants(note);
  const chapters = blocks.filter((block) => block.kind === "heading" && !fieldKind(block));
  if (opensWithList(note) || chapters.some(holdsOwnEntries)) return true;
  const stopped = chapters.filter(({ text }) => !/^(?:what|why|how) /i.test(text) && hintsAtTrouble(text));
  const first = note.children.find(({ kind }) => kind === "heading");
  const isSeries = stopped.length > 1 && first !== undefined && !fieldKind(first);
  return isSeries || blocks.some((block) => block.kind !== "heading" && opensWithSubject(block));
}

function holdsOwnEntries(heading: Block): boolean {
  const { id, isAnnounced, words, isNumbered, state } = headlineOf(heading);
  if (namesList(heading) || BLOCKERS.occursIn(fold(heading.text))) return true;
  const isMarked = id !== null || isAnnounced || state !== null || fieldsOf(heading.children, "status").length > 0;
  return words !== "" && (isMarked || (isNumbered && saysStopped(words)));
}

function opensWithList({ children }: Block): boolean {
  const opening = children.find((child) => child.kind !== "line" || fieldKind(child) === "because");
  return opening !== undefined && opening.kind !== "heading" && !fieldKind(opening);
}

/** Whether a section gives one account, with a reason or a way out, rather than a list. */
export function isOneBlocker(section: Block): boolean {
  const { children } = section;
  if (section.kind !== "heading" || opensWithList(section) || children.some(startsAnother)) return false;
  const { id, isAnnounced, isNumbered, words } = headlineOf(section);
  const isNamed = !isVague(words) && roleOf(section) === null;
  const reasons = fieldsOf(children, "because").filter(({ text }) => REASON.test(text));
  const isBlocked = fieldsOf(children, "status").some((field) => stateIn(valuesOf(field)[0] ?? "") === "blocked");
  if ((isAnnounced || isNamed) && (isBlocked || reasons.length === 1)) return true;
  const isProse = children.every(({ kind, bold }) => kind === "line" && !bold);
  const isTold = isAnnounced && [words, ...(isProse ? children.map(({ text }) => text) : [])].some(saysStopped);
  if (isNamed && SINGULAR.test(section.text) && (isProse || hintsAtTrouble(words))) return true;
  if (isNamed && isAnnounced && (isTold || hasEntryFields(children.filter(({ kind }) => kind !== "item")))) return true;
  if (isAnnounced ? isNumbered && (id || words) : id && fieldsOf(children, "status").length > 0) return true;
  return isToldInParts(section) || (isNamed && (isAnnounced || HALT.test(words)) && explainsItsTitle(section));
}

/** Some subheadings are the parts of an account, and none of the others tells of something that is stopped. */
function explainsItsTitle({ children }: Block): boolean {
  const headings = children.filter(({ kind }) => kind === "heading");
  return headings.some(fieldKind) && headings.every((each) => fieldKind(each) || !saysStopped(each.text));
}

/** Without a subject in the title, most subheadings must be the parts of an account, and one must explain. */
function isToldInParts({ children }: Block): boolean {
  const headings = children.filter(({ kind }) => kind === "heading");
  const parts = headings.filter(fieldKind);
  const hasProse = children.some(({ kind, label, text }) => kind === "line" && !label && !isAboutBlockers(text));
  const explains = ({ text }: Block): boolean => REASON.test(text) || (hasProse && /^(?:how )?to /i.test(text));
  return parts.length * 2 >= headings.length && parts.some(explains);
}

function startsAnother(child: Block): boolean {
  if (child.kind !== "heading") return opensWithSubject(child);
  if (isEntryHeading(child) || (namesList(child) && !fieldKind(child)) || child.children.some(hasBlockerId))
    return true;
  return child.children.some(isEntryHeading) && (namesList(child) || /^(?:ask|)$/.test(fieldKind(child) ?? ""));
}
