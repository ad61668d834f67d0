import { fold } from "../classify/terms.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf, stateIn } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { labelOf } from "./outline/lines.ts";
import { isVague, type Role, roleOf } from "./sections.ts";
import { REASON_COLUMN } from "./vocabulary/fields.ts";
import { ASIDE, COLLECTION, PERIOD } from "./vocabulary/sections.ts";
import { saysStopped } from "./wording.ts";

/** Whether blocks give a state, a reason or an ask, as an entry's do. */
export function hasEntryFields(blocks: Block[]): boolean {
  return blocks.some(
    (block) =>
      /^(?:status|because|ask|waits|unblocks)$/.test(fieldKind(block) ?? "") &&
      !opensWithSubject(block) &&
      valuesOf(block).length > 0,
  );
}

/** Whether a heading is an entry although it reads like a section's name: "3. Privacy policy", "Email template missing". */
export function standsAsEntry(heading: Block, role: Role | null): boolean {
  const { isNumbered, words, reasonAt } = headlineOf(heading.text);
  const own = heading.children.filter((child) => child.kind !== "heading");
  if (isNumbered && reasonAt !== undefined && role === "guide") return true;
  if (role === null || /\bblock/i.test(words) || heading.children.some(isEntryHeading)) return false;
  if (/^[^ :：]+$/.test(words)) return false;
  const isList = own.some((block) => block.kind !== "line" && (block.kind === "row" || !fieldKind(block)));
  const isStuck = own[0]?.kind === "line" && !isList && saysStopped(own[0].text);
  if (role === "group") return hasEntryFields(own) ? !isList : isStuck && words !== "";
  if (role === "guide" || (role === "aside" && ASIDE.starts(labelOf(words)))) {
    return saysStopped(words) || (isNumbered && (hasEntryFields(heading.children) || isStuck));
  }
  return role === "aside" && (saysStopped(words) || hasEntryFields(own) || isStuck);
}

/** `# Blocked: …` over one reason and one way out, rather than over a list. */
export function isOneBlocker(section: Block): boolean {
  const { children } = section;
  const opening = children.find((child) => child.kind !== "line" || fieldKind(child));
  const opensWithList = opening !== undefined && opening.kind !== "heading" && !fieldKind(opening);
  if (section.kind !== "heading" || opensWithList || children.some(startsAnother)) return false;
  const { isAnnounced, isNumbered, words } = headlineOf(section.text);
  if ((isAnnounced && isNumbered) || isForm(children)) return true;
  const hasSubject = !isVague(words) && roleOf(section.text) === null;
  const isBlocked = fieldsOf(children, "status").some((field) => stateIn(valuesOf(field)[0] ?? "") === "blocked");
  const reasons = fieldsOf(children, "because").filter((field) =>
    /^(?:why|reason|problem|root cause)/i.test(field.text),
  );
  if (!isAnnounced && !hasSubject) return reasons.length === 1 && reasons[0]?.kind === "heading";
  if (isBlocked || reasons.length === 1) return true;
  return (
    hasSubject &&
    (saysStopped(words) || (isAnnounced && hasEntryFields(children.filter((child) => child.kind !== "item"))))
  );
}

/** Whether most of the headings are fields: "Task", "Symptoms", "Tried", "Decision needed". */
function isForm(blocks: Block[]): boolean {
  const kinds = blocks.filter(({ kind }) => kind === "heading").map(fieldKind);
  const fields = kinds.filter((kind) => kind !== null);
  return fields.length > 2 && fields.length * 2 > kinds.length && fields.includes("because") && fields.includes("ask");
}

function startsAnother(child: Block): boolean {
  if (child.kind !== "heading") return opensWithSubject(child);
  return isEntryHeading(child) || (roleOf(child.text) === "blockers" && !fieldKind(child));
}

/** `## Blocked on Ines`, over the list of what is. */
export function listsWaitingWork({ kind, text, children }: Block): boolean {
  const isList = children.some((child) => child.kind === "row" || (child.kind === "item" && !fieldKind(child)));
  return (
    kind === "heading" && isList && /^\P{L}{0,8}(?:still blocked|blocked (?:on|outside|pending))\b[^:]*$/iu.test(text)
  );
}

/** Whether a heading opens with a table that gives each row a reason of its own, with no fields for the whole. */
export function listsStoppedThings({ children }: Block): boolean {
  const columns = children[0]?.kind === "row" ? children[0].children : [];
  return columns.some(({ label }) => REASON_COLUMN.equals(label ?? "")) && !hasEntryFields(children);
}

/** Whether a heading only sorts the entries under it, by area, person or day. */
export function groupsEntries(heading: Block): boolean {
  const { id, isNumbered, isAnnounced, words } = headlineOf(heading.text);
  const own = heading.children.filter((child) => child.kind !== "heading");
  if (id || (isAnnounced && words && !heading.children.some(isAnnouncedHeading))) return false;
  if (!isNumbered && own.some(opensWithSubject)) return true;
  const columns = own[0]?.kind === "row" ? own[0].children : [];
  if (fieldsOf(columns, "status").length > 0 && (!isNumbered || fieldsOf(columns, "ask").length > 0)) return true;
  if (listsStoppedThings(heading)) return true;
  if (hasEntryFields(own) || own.some((block) => block.kind === "item" && fieldKind(block) === "other")) return false;
  if (heading.children.some(isEntryHeading) || listsWaitingWork(heading)) return true;
  if (isNumbered) return false;
  if (!words) return !hasEntryFields(heading.children);
  const namesNoSubject = COLLECTION.ends(labelOf(words)) || PERIOD.equals(fold(words));
  if (namesNoSubject && own.some((block) => block.kind !== "line")) return true;
  if (own[0]?.kind === "row") return hasEntryFields(own[0].children);
  if (saysStopped(words) || hasEntryFields(heading.children)) return false;
  const listed = own.filter((block) => block.kind !== "line");
  const standsAlone = (block: Block): boolean =>
    block.kind === "row"
      ? hasEntryFields(block.children)
      : block.box !== null ||
        Boolean(block.bold ?? block.struck ?? headlineOf(block.text).id) ||
        saysStopped(block.text);
  // Under a word or two, such as "Content", the heading is an area more often than a blocker.
  const needed = words.split(" ").length <= 2 ? listed.length / 2 : listed.length;
  return listed.length > 0 && own.indexOf(listed[0] as Block) <= 1 && listed.filter(standsAlone).length >= needed;
}

/** Whether a section's name or the form of what it lists shows that these are entries. */
export function holdsEntries(heading: Block): boolean {
  const isFormal = (block: Block): boolean =>
    isEntryHeading(block) || block.box !== null || hasEntryFields(block.children) || opensEntry(block);
  return /\bblock/i.test(heading.text) || saysStopped(heading.text) || heading.children.some(isFormal);
}

function isAnnouncedHeading({ kind, text }: Block): boolean {
  const { isAnnounced, isNumbered } = headlineOf(text);
  return kind === "heading" && isAnnounced && isNumbered;
}

export function isEntryHeading(block: Block): boolean {
  if (block.kind !== "heading" || fieldKind(block) || /^(?:aside|guide|past)$/.test(roleOf(block.text) ?? ""))
    return false;
  const { isNumbered, isAnnounced } = headlineOf(block.text);
  return isNumbered || isAnnounced || hasEntryFields(block.children);
}

/** Whether a line or item starts an entry that the blocks after it describe. */
export function opensEntry(block: Block): boolean {
  if (block.kind === "row") return false;
  const { isAnnounced, isNumbered, words } = headlineOf(block.text);
  if (isAnnounced && words) return true;
  if (block.kind !== "line" || fieldKind(block)) return false;
  return (
    isNumbered ||
    (words !== "" && /^\[?\d{4}-\d\d-\d\d/.test(block.text)) ||
    block.struck !== null ||
    (block.bold !== null && !block.label && roleOf(block.bold) === null && block.bold.includes(" "))
  );
}

/** `**Blocked: the survey.**` or `BLOCKER — the survey` starts an entry; `**Blocker:** …` is a field of one. */
function opensWithSubject(block: Block): boolean {
  const { isAnnounced, words } = headlineOf(block.bold ?? (block.label ? "" : block.text));
  return isAnnounced && words !== "";
}
