import { sentences } from "../classify/sentences.ts";
import { fold } from "../classify/terms.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { blockOf } from "./outline/lines.ts";
import { counted } from "./scope.ts";
import { isScope, type Role, roleOf, type Scope } from "./sections.ts";
import { hasEntryFields, isFormal } from "./shapes.ts";
import { offersStates } from "./state.ts";
import { DEALT_WITH } from "./vocabulary/sections.ts";
import { hintsAtTrouble, isAboutBlockers, isNone, saysNothing, saysStopped } from "./wording.ts";

/** The entries among items, rows and paragraphs that have no heading of their own. */
export function listedEntries(blocks: Block[], outer: Scope): Entry[] {
  const records = recordsIn(blocks);
  if (records) return records.flatMap((record) => counted(entryOf(record), outer));
  const entries: Entry[][] = [];
  const remark = remarkAmong(blocks);
  let scope: Scope | null = outer;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const role = captionRole(block);
    if (role && block.children.length === 0 && block.kind === "line") scope = scopeUnder(role, outer);
    else if (role) {
      const inner = scopeUnder(role, scope ?? outer);
      if (inner) entries.push(listedEntries(block.children, inner));
    } else if (scope === null || block === remark) continue;
    else if (opensEntry(block) || isListed(block)) {
      const start = index + 1;
      const hasParagraphs = opensEntry(block) || (block.kind === "item" && blocks[index - 1]?.kind !== "item");
      while (hasParagraphs && describes(blocks[index + 1], block)) index++;
      entries.push(counted(entryOf(block, [...block.children, ...blocks.slice(start, index + 1)]), scope));
    } else if (introducesEntries(block)) entries.push(listedEntries(block.children, looksBack(block) ? "past" : scope));
  }
  return entries.flat();
}

/** Entries in paragraphs come in a series. A bold one alone, without fields and with nothing lacking, is a remark. */
function remarkAmong(blocks: Block[]): Block | undefined {
  const lines = blocks.filter(({ kind }) => kind === "line");
  const [only, another] = lines.filter(opensEntry);
  if (!only?.bold || isAboutBlockers(only.bold)) return only?.bold ? only : undefined;
  const isEntry =
    only.struck ||
    isFormal(only) ||
    headlineOf(only).isNumbered ||
    (saysStopped(only.text) && !isAboutBlockers(only.text));
  return another || isEntry || hasEntryFields(lines) ? undefined : only;
}

/** Fields with no heading over them make one entry after another, each of which starts with the same label. */
function recordsIn(blocks: Block[]): Block[] | null {
  if (blocks.some((block) => opensEntry(block) || isListed(block))) return null;
  const lastOf = new Map(blocks.map((block) => [block.label, block]));
  const start = blocks.findIndex((block) => block.label === "id" || (block.label && lastOf.get(block.label) !== block));
  const records: Block[] = [];
  for (const block of start < 0 ? [] : blocks.slice(start)) {
    if (block.label === blocks[start]?.label) records.push(blockOf("heading", "", block.line));
    records.at(-1)?.children.push(block, ...(block.kind === "item" ? block.children : []));
  }
  return records.length > 0 && records.every(isRecord) ? records : null;
}

/** Three labels that recur make a form, in any language. */
function isRecord(record: Block): boolean {
  return isFormal(record) || record.children.filter(({ label }) => label).length > 2;
}

/** The one blocker that a section without a list states in a paragraph. */
export function proseEntry(blocks: Block[]): Entry | null {
  const [reason] = fieldsOf(blocks, "because");
  const prose = blocks.filter((block) => !fieldKind(block) && !isAboutBlockers(block.text));
  const first = reason ? { ...reason, text: valuesOf(reason)[0] ?? "" } : firstTrouble(prose);
  if (!first || blocks.some((block) => denies(block, first))) return null;
  const body = blocks.filter((block) => block.line !== first.line);
  return entryOf(first, body);
}

/** After a paragraph that says what is stopped, "No blocker for the rest" takes nothing back. */
function denies({ text, line }: Block, trouble: Block): boolean {
  return isNone(text) && !(line > trouble.line && text.includes(" for ") && saysStopped(trouble.text));
}

/** A report may open with what went well. */
function firstTrouble(prose: Block[]): Block | undefined {
  const [opening] = prose;
  return opening && !hintsAtTrouble(opening.text) ? (prose.find(({ text }) => saysStopped(text)) ?? opening) : opening;
}

/** What a line or item that does a heading's job, such as `**Resolved**` or `Notes:`, says of the list after it. */
function captionRole(block: Block): Role | null {
  const { kind, text, bold, value, label, children } = block;
  const role = kind !== "row" && (bold === text || !value || (children.length > 0 && !label)) ? roleOf(block) : null;
  // The item "Privacy policy" is an entry, whatever a heading of that name would be.
  return kind === "line" || !value || (isScope(role) && children.length > 0) ? role : null;
}

function scopeUnder(role: Role, outer: Scope): Scope | null {
  if (role === "group") return outer;
  return isScope(role) ? role : null;
}

/** Rows and items are entries, but for a lone field such as `Owner: Sam` that gives no need and no reason. */
function isListed(block: Block): boolean {
  const kind = block.label === null ? null : fieldKind(block);
  if (block.bold && block.value && /^waiting (?:on|for) \S/.test(block.label ?? "")) return true;
  const asksOwner = block.label === "owner" && /^\p{Ll}+ \S+ \S+ /u.test(block.value) && hintsAtTrouble(block.value);
  return block.kind !== "line" && (asksOwner || /^(?:ask|because|waits|resolved|)$/.test(kind ?? ""));
}

/** Whether a line or item starts an entry that the blocks after it describe: it has a marker, a number, a date or a bold lead. */
function opensEntry(block: Block): boolean {
  const { isAnnounced, isNumbered, state, words } = headlineOf(block);
  if (isAnnounced && words) return !block.label?.startsWith("why ");
  if (block.kind !== "line" || fieldKind(block) || !words) return false;
  const isCaption = block.bold === block.text && /[:：]$/.test(block.text);
  if (isCaption && !isNumbered && !saysStopped(block.text)) return false;
  const isMarked = state !== null && !block.text.startsWith(words.slice(0, 8));
  if (isNumbered || isMarked || block.struck || /^\[?\d{4}-\d\d-\d\d|^\[P\d\] /.test(block.text)) return true;
  // `**Gate 403**: it refuses every van. Until then:` is one blocker, and the list under it tells what follows.
  if (!block.label || !block.bold) return Boolean(block.bold?.includes(" "));
  const [first = "", more] = sentences(block.value);
  return block.children.length > 0 ? more !== undefined : saysStopped(first);
}

/** An entry is described by all that follows it up to the next one. After an item, an unlabelled item is the next. */
function describes(next: Block | undefined, opener: Block): boolean {
  if (!next || opensEntry(next)) return false;
  const role = captionRole(next);
  if (role && (role === "past" || !fieldKind(next))) return false;
  return opener.kind === "line" || next.kind === "line" || (headlineOf(opener).isAnnounced && fieldKind(next) !== null);
}

/** "These are the things that stop the launch:" does; "Tried:" and "Use this format:" do not. */
function introducesEntries(line: Block): boolean {
  const subject = line.text.replace(/^.{0,40}(?:following|below|that|which|\bI (?:could|can))/i, "");
  const listsOptions = /^(?:your |the |two |three )?(?:options|alternatives)(?:[,:]| are:)/i.test(line.text);
  const isField = fieldKind(line) !== null && !/^current .*blocker$/.test(line.label ?? "");
  return (
    !isField && !listsOptions && !saysNothing(line.text) && !isAboutBlockers(subject) && !offersStates(line.children)
  );
}

function looksBack({ text }: Block): boolean {
  return DEALT_WITH.ends(fold(text)) && !/\b(?:not|until|once|when|before|unless)\b/i.test(text);
}
