import { sentences } from "../classify/sentences.ts";
import { fold } from "../classify/terms.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import type { Block } from "./outline/block.ts";
import { counted } from "./scope.ts";
import { isScope, type Role, roleOf, type Scope } from "./sections.ts";
import { opensEntry } from "./shapes.ts";
import { DEALT_WITH } from "./vocabulary/sections.ts";
import { isAboutBlockers, saysNothing, saysStopped } from "./wording.ts";

/** Prose this short, or starting like this, is more often one more way to say "none". */
const MAY_BE_DENIAL = /^(?:(?:no|not|all|every\w*)\b|\(|.{0,14}$)/i;

/** The entries among items, rows and paragraphs that have no heading of their own. */
export function listedEntries(blocks: Block[], outer: Scope): Entry[] {
  const entries: Entry[][] = [];
  let scope: Scope | null = outer;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const role = captionRole(block);
    if (role && block.children.length === 0 && block.kind === "line") scope = scopeUnder(role, outer);
    else if (role) {
      const inner = scopeUnder(role, scope ?? outer);
      if (inner) entries.push(listedEntries(block.children, inner));
    } else if (scope === null) continue;
    else if (opensEntry(block) || isLoneItem(blocks, index) || explainsItself(block)) {
      const start = index + 1;
      while (describes(blocks[index + 1], block)) index++;
      entries.push(counted(entryOf(block, [...block.children, ...blocks.slice(start, index + 1)]), scope));
    } else if (block.kind === "row" || (block.kind === "item" && !isField(block)))
      entries.push(counted(entryOf(block), scope));
    else if (introducesEntries(block)) entries.push(listedEntries(block.children, looksBack(block) ? "past" : scope));
  }
  return entries.flat();
}

/** The one blocker that a section without a list states in a paragraph. */
export function proseEntry(blocks: Block[]): Entry | null {
  const [reason] = fieldsOf(blocks, "because");
  const prose = blocks.filter((block) => block.text && !fieldKind(block));
  if (prose.some((block) => saysNothing(block.text))) return null;
  const first = reason
    ? { ...reason, text: valuesOf(reason)[0] ?? "" }
    : prose.find((block) => !isAboutBlockers(block.text));
  if (!first || (MAY_BE_DENIAL.test(first.text) && !saysStopped(first.text))) return null;
  return entryOf(
    first,
    blocks.filter((block) => block.line !== first.line),
  );
}

/** What a line or item that does a heading's job, such as `**Resolved**` or `Notes:`, says of the list after it. */
function captionRole(block: Block): Role | null {
  const { kind, text, bold, value, label, children } = block;
  const isCaption = bold === text || !value || (children.length > 0 && !label) || /^\p{L}+ blockers$/iu.test(text);
  const role = kind !== "row" && isCaption ? roleOf(text) : null;
  // The item "Privacy policy" is an entry, whatever a heading of that name would be.
  return kind === "line" || !value || (isScope(role) && children.length > 0) ? role : null;
}

function scopeUnder(role: Role, outer: Scope): Scope | null {
  if (role === "group") return outer;
  return isScope(role) ? role : null;
}

/** An item such as `Owner: Sam`. One that gives a need or a reason is an entry when it stands in a list of blockers. */
function isField(item: Block): boolean {
  const kind = item.label === null ? null : fieldKind(item);
  return kind !== null && !["ask", "because", "waits", "resolved"].includes(kind);
}

function looksBack({ text }: Block): boolean {
  return DEALT_WITH.ends(fold(text).replace(/:$/, "")) && !/\b(?:not|until|once|when|before|unless)\b/i.test(text);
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

/** `**Gate 403**: it refuses every van. Until then:` is one blocker, and the list under it tells what follows. */
function explainsItself(line: Block): boolean {
  const isLabelled = line.kind === "line" && line.bold !== null && line.label !== null && !fieldKind(line);
  return isLabelled && line.children.length > 0 && sentences(line.value).length > 1 && !isAboutBlockers(line.value);
}

/** An entry is described by all that follows it up to the next one. After an item, an unlabelled item is the next. */
function describes(next: Block | undefined, opener: Block): boolean {
  if (!next || opensEntry(next)) return false;
  const role = captionRole(next);
  if (role && (role === "past" || !fieldKind(next))) return false;
  return opener.kind === "line" || next.kind === "line" || fieldKind(next) !== null;
}

/** "These are the things that stop the launch:" does; "Tried:" and "Use this format:" do not. */
function introducesEntries(line: Block): boolean {
  return (
    !fieldKind(line) &&
    !saysNothing(line.text) &&
    !isAboutBlockers(line.text.replace(/^.{0,40}(?:following|below|that|which)/i, ""))
  );
}
