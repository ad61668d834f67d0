import { fold } from "../classify/terms.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf, isBlockerId, parseHeadline, stateIn } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { labelOf } from "./outline/lines.ts";
import { namesBlockers, type Role, roleOf } from "./sections.ts";
import { ASKS_OF_PEOPLE, LIVE } from "./vocabulary/blockers.ts";
import { ASIDE, COLLECTION } from "./vocabulary/sections.ts";
import { hintsAtTrouble, isBlank, saysStopped } from "./wording.ts";

const WAITS_ON =
  /^\P{L}{0,8}(?:still blocked|blocked(?:,(?= )| on| outside| pending| before)|blockers for)(?!\w)[^:]*$/iu;
const HELD = /^\P{L}{0,8}(?:blocked(?::| [—–-]) (?:needs?|waiting|awaiting)|waiting on) /iu;
/** "Blocker: the picker is broken" names one. "Blocked: what I need from you" may head many. */
export const SINGULAR = /\bblocker(?::| [—–-] )| (?:is|are) (?:blocked|stuck)\b/i;

/** Whether blocks give a state, a reason or an ask, as an entry's do. */
export function hasEntryFields(blocks: Block[]): boolean {
  return blocks.some(
    (block) => /^(?:status|because|ask|waits|unblocks)$/.test(fieldKind(block) ?? "") && valuesOf(block).length > 0,
  );
}

/** Whether a block has the form of an entry, whatever its words: a marker, a checkbox or fields. */
export function isFormal(block: Block): boolean {
  return headlineOf(block).isAnnounced || block.box !== null || hasEntryFields(block.children);
}

export function isEntryHeading(block: Block): boolean {
  if (block.kind !== "heading" || fieldKind(block) || /^(?:aside|guide|past)$/.test(roleOf(block) ?? "")) return false;
  return headlineOf(block).isNumbered || isFormal(block);
}

/** Whether a heading is an entry although it reads like a section's name: "3. Privacy policy", "Email template missing". */
export function standsAsEntry(heading: Block, role: Role): boolean {
  const { isNumbered, words, reasonAt } = headlineOf(heading);
  const { children } = heading;
  if (role === "blockers" || role === "mixed" || children.some(isEntryHeading)) return false;
  if (isNumbered && role !== "guide" && hasEntryFields(children)) return true;
  if (
    role === "past" &&
    words.split(" ").length > 2 &&
    fieldsOf(children, "status").some(({ value }) => /open|blocked/.test(stateIn(value) ?? ""))
  )
    return true;
  if (/\bblock|^[^ :：]+(?: \(\d+\))?$/i.test(words.slice(0, reasonAt))) return false;
  if (role !== "group" && saysStopped(words)) return hasEntryFields(children) || !/^(?:what|when|how|if) /i.test(words);
  const [first] = children;
  const tellsOfOne = hasEntryFields(children) || (words !== "" && first?.kind === "line" && saysStopped(first.text));
  if (!tellsOfOne || role === "group") return tellsOfOne;
  return (role === "aside" || (role === "guide" && isFilledIn(children))) && !ASIDE.starts(labelOf(words));
}

/** Whether the reason among these fields is a real one, and no template's blank. */
function isFilledIn(fields: Block[]): boolean {
  return fieldsOf(fields, "because").some(({ value }) => saysStopped(value) && !isBlank(value));
}

/** Whether a heading names blockers, or says no more than "Open" or "Urgent". */
export function namesList(heading: Block): boolean {
  const role = roleOf(heading);
  return role === "blockers" || (role === "group" && LIVE.occursIn(fold(heading.text)));
}

/** A heading that has the word for blockers, and something under it. */
export function isNamedList(block: Block): boolean {
  return block.kind === "heading" && namesList(block) && namesBlockers(block.text) && block.children.length > 0;
}

/** `## Blocked on Ines`, over the list of what is. */
export function listsWaitingWork({ kind, text, children }: Block): boolean {
  if (kind !== "heading") return false;
  const isTasks = /^Waiting on \p{Lu}\p{Ll}+$/u.test(text) && children.some(({ kind, box }) => kind === "row" || box);
  const isTable =
    /^\P{L}{0,8}blocked [—–-] /iu.test(text) && hasEntryFields(children[0]?.kind === "row" ? children[0].children : []);
  const isTitled =
    HELD.test(text) && children.filter(({ kind, bold, label }) => kind === "item" && bold && !label).length > 1;
  return (isTasks || isTable || isTitled || WAITS_ON.test(text)) && children.some(isListed);
}

function isListed(block: Block): boolean {
  return block.kind === "row" || isEntryHeading(block) || (block.kind === "item" && !fieldKind(block));
}

/** Whether a heading opens with a table of entries: rows with a state, or with fields where the heading has none. */
function tabulatesEntries(heading: Block): boolean {
  const cells = heading.children[0]?.kind === "row" ? heading.children[0].children : [];
  const hasStates = fieldsOf(cells, "status").length > 0 && !headlineOf(heading).isNumbered;
  const isRegister =
    cells.length > 2 &&
    /^(?:#|id)$/.test(cells[0]?.label ?? "") &&
    !hasEntryFields(heading.children) &&
    !saysStopped(heading.text);
  return hasStates || isRegister || (hasEntryFields(cells) && !hasEntryFields(heading.children));
}

/** Whether an item or a row is plainly an entry of its own: it has a blocker's ID, or stands in a column of blockers. */
function isRegistered(block: Block): boolean {
  if (block.kind === "row") return block.children.some(({ label }) => label === "blocker");
  return block.kind === "item" && isBlockerId(headlineOf(block).id);
}

/** Whether a heading only sorts the entries under it, by area, person or day. */
export function groupsEntries(heading: Block): boolean {
  const { id, isNumbered, isAnnounced, words, state } = headlineOf(heading);
  const own = heading.children.filter((child) => child.kind !== "heading");
  const isOne = (isAnnounced && SINGULAR.test(heading.text)) || (isNumbered && state === "settled");
  if (id) return holdsEntries(heading, id);
  if (isOne && !heading.children.some(isEntryHeading)) return false;
  if ((!isNumbered && own.some(opensWithSubject)) || tabulatesEntries(heading)) return true;
  if (own.some(isRegistered) && !hasEntryFields(own) && !isAnnounced) return true;
  if (hasEntryFields(own) || own.some((block) => block.kind === "item" && fieldKind(block))) return false;
  const parts = heading.children.filter((child) => child.kind === "heading" && !fieldKind(child));
  if (parts.some(isEntryHeading) || parts.map(roleOf).includes("blockers") || listsWaitingWork(heading)) return true;
  // Under a heading that names a trouble, checkboxes are its steps, unless they have titles of their own.
  const boxes = own.flatMap((block) => [block, ...block.children]).filter(({ box }) => box);
  const areTitled = own.every(({ box, bold }) => box && bold);
  if (boxes.length > 0 && !isAnnounced && (areTitled || !(isNumbered || hintsAtTrouble(words)))) return true;
  if (own.length > 1 && own.every(opensWithState) && (isNumbered || !saysStopped(words))) return true;
  if (isNumbered || (isAnnounced && words) || hasEntryFields(heading.children)) return false;
  if (!words || (own.length === 0 && parts.length > 0)) return true;
  const listed = own.filter((block) => block.kind !== "line");
  const haveStates = listed.every(({ children }) => fieldsOf(children, "status").length > 0);
  if (listed.length > 0 && (haveStates || COLLECTION.ends(labelOf(words)))) return true;
  if (listed.length > 0 && listed.length === own.length && listed.every(hasOwnTitle) && !namesOneTrouble(words))
    return true;
  const standing = listed.filter(({ bold, text }) => bold || saysStopped(text));
  // Under a word or two, such as "Content", the heading is an area more often than a blocker.
  const needed = words.split(" ").length <= 2 ? listed.length / 2 : Math.max(listed.length, listed[0]?.bold ? 1 : 2);
  return listed.length > 0 && standing.length >= needed && !saysStopped(words);
}

/** A milestone or a layer has an ID too, and under it stand entries with their own, or tasks with titles. */
function holdsEntries({ text, children }: Block, id: string): boolean {
  if (hasEntryFields(children)) return false;
  const items = children.filter(({ kind }) => kind === "item");
  const areTasks =
    !id.startsWith("B") && !hintsAtTrouble(text) && items.length > 0 && items.every(({ box, bold }) => box && bold);
  return areTasks || children.some((child) => child.kind === "heading" && (headlineOf(child).id ?? id) !== id);
}

/** `**The speech plan ran out.** Top it up`, but not a field such as `**Seen today:** …`. */
function hasOwnTitle({ bold, label }: Block): boolean {
  return label === null && (bold ?? "").split(" ").length > 2;
}

function namesOneTrouble(words: string): boolean {
  return saysStopped(words) && !ASKS_OF_PEOPLE.occursIn(fold(words));
}

function opensWithState(block: Block): boolean {
  return block.kind === "item" && /^[[【]/.test(block.text) && headlineOf(block).state !== null;
}

/** `**Blocked: the survey.**` or `BLOCKER — the survey` starts an entry; `**Blocker:** …` is a field of one. */
export function opensWithSubject(block: Block): boolean {
  const isField = block.label !== null && !hasEntryFields(block.children);
  const { isAnnounced, words } = parseHeadline(block.bold ?? (isField ? "" : block.text));
  return isAnnounced && words !== "";
}
