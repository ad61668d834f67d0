import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { isScope, roleOf, type Scope } from "./sections.ts";
import { groupsEntries, hasEntryFields, isEntryHeading, isOneBlocker, opensEntry, standsAsEntry } from "./shapes.ts";
import { isAboutBlockers, saysNothing, saysStopped } from "./wording.ts";

/** The entries of a section, label or file that lists blockers. */
export function entriesIn(section: Block, scope: Scope): Entry[] {
  if (isOneBlocker(section)) return counted(entryOf(section), scope);
  const headings = section.children.filter((child) => child.kind === "heading");
  const loose = section.children.filter((child) => child.kind !== "heading");
  const isOrderly = headings.some(
    (heading) =>
      headlineOf(heading.text).isNumbered ||
      roleOf(heading.text) === "blockers" ||
      (groupsEntries(heading) && heading.children.some(isEntryHeading)),
  );
  const headed = headings.flatMap((heading) => underHeading(heading, scope, isOrderly));
  const listed = looseEntries(loose, scope);
  if (headed.length + listed.length > 0 || loose.some((block) => block.kind !== "line" && !fieldKind(block)))
    return [...listed, ...headed];
  return inProse(loose, scope);
}

function underHeading(heading: Block, scope: Scope, isOrderly: boolean): Entry[] {
  const role = roleOf(heading.text);
  const { isNumbered, isAnnounced, state, words } = headlineOf(heading.text);
  if (isAnnounced && state === "settled" && !words && !groupsEntries(heading)) return [closingNote(heading)];
  if (standsAsEntry(heading, role)) return counted(entryOf(heading), scope);
  if (role === "aside" || role === "guide" || (role === null && fieldKind(heading))) return [];
  if (isScope(role)) return entriesIn(heading, scope === "past" && role === "mixed" ? scope : role);
  if (role === "group" || groupsEntries(heading)) return entriesIn(heading, state === "settled" ? "past" : scope);
  const isEntry = isNumbered || isAnnounced || state || hasEntryFields(heading.children) || saysStopped(words);
  const [first] = heading.children;
  return isEntry || (!isOrderly && first && !saysNothing(first.text)) ? counted(entryOf(heading), scope) : [];
}

/** `## Blocker resolved` names no entry: it closes the one above it. */
function closingNote(block: Block): Entry {
  return { block, body: [], title: "", name: "", remainder: "", id: null, state: "settled" };
}

function looseEntries(blocks: Block[], scope: Scope): Entry[] {
  const entries: Entry[][] = [];
  let inner = scope;
  let isAside = false;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const isCaption =
      block.kind !== "row" &&
      (block.bold === block.text || !block.value || (block.children.length > 0 && !block.label));
    const role = isCaption ? roleOf(block.text) : null;
    if (role && block.children.length === 0 && block.kind === "line") {
      isAside = role === "aside" || role === "guide";
      inner = isScope(role) ? role : scope;
    } else if (isAside || role === "aside" || role === "guide") continue;
    else if (role) entries.push(entriesIn(block, isScope(role) ? role : inner));
    else if (opensEntry(block) || isLoneItem(blocks, index)) {
      const start = index + 1;
      while (describes(blocks[index + 1], block)) index++;
      entries.push(counted(entryOf(block, [...block.children, ...blocks.slice(start, index + 1)]), inner));
    } else if (block.kind === "row" || (block.kind === "item" && !isField(block)))
      entries.push(counted(entryOf(block), inner));
    else if (!fieldKind(block) && !/\b(?:vocabulary|legend|format|fields|levels)\b/i.test(block.text))
      entries.push(looseEntries(block.children, inner));
  }
  return entries.flat();
}

/** An item such as `Owner: Sam`. One that gives a need or a reason is an entry when it stands in a list of blockers. */
function isField(item: Block): boolean {
  return item.label !== null && !/^(?:ask|because|waits|resolved|)$/.test(fieldKind(item) ?? "");
}

/** A bullet used as a heading, with its paragraphs not indented. */
function isLoneItem(blocks: Block[], index: number): boolean {
  const block = blocks[index];
  return (
    block?.kind === "item" &&
    !isField(block) &&
    blocks[index - 1]?.kind !== "item" &&
    blocks[index + 1]?.kind === "line"
  );
}

/** An entry is described by all that follows it up to the next one. After an item, an unlabelled item is the next. */
function describes(next: Block | undefined, opener: Block): boolean {
  if (!next || opensEntry(next) || (next.bold === next.text && roleOf(next.text) && !fieldKind(next))) return false;
  return opener.kind === "line" || next.kind === "line" || fieldKind(next) !== null;
}

/** A section without a list may still state one blocker in a paragraph. */
function inProse(blocks: Block[], scope: Scope): Entry[] {
  const [reason] = fieldsOf(blocks, "because");
  const prose = blocks.filter((block) => !fieldKind(block));
  if (prose.some((block) => block.text && saysNothing(block.text))) return [];
  const first = reason
    ? { ...reason, text: valuesOf(reason)[0] ?? "" }
    : prose.find((block) => !isAboutBlockers(block.text));
  if (!first || !(reason || saysStopped(first.text))) return [];
  return counted(
    entryOf(
      first,
      blocks.filter((block) => block.line !== first.line),
    ),
    scope,
  );
}

/** Applies what the list as a whole says of its entries. */
export function counted(entry: Entry | null, scope: Scope): Entry[] {
  if (!entry) return [];
  if (entry.state === "settled") return [entry];
  if (scope === "past")
    return [{ ...entry, state: fieldsOf(entry.body, "status").length > 0 ? (entry.state ?? "settled") : "settled" }];
  const stopsNothing = fieldsOf(entry.body, "unblocks").some((field) => /^(?:nothing|none)\b/i.test(field.value));
  if (stopsNothing && fieldsOf(entry.body, "ask").length === 0) return [];
  if (scope === "blockers" || entry.state === "blocked" || headlineOf(entry.block.text).isAnnounced) return [entry];
  const said = [entry.title, entry.remainder, ...entry.body.map((block) => block.text)];
  return saysStopped(said.join("\n")) ? [entry] : [];
}
