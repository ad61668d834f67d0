import { words } from "@blocker/schema";
import { fold } from "../classify/terms.ts";
import { entriesIn } from "./blocker-list.ts";
import { asSettled, type Entry, entryOf, isOpen } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf, stateIn } from "./headline.ts";
import { type Block, descendants } from "./outline/block.ts";
import { counted } from "./scope.ts";
import { isScope, roleOf, type Scope } from "./sections.ts";
import { hasEntryFields, listsWaitingWork } from "./shapes.ts";
import { BLOCKER, BLOCKERS } from "./vocabulary/blockers.ts";
import { isAboutBlockers, saysNothing, saysStopped } from "./wording.ts";

/** `Ship the app — blocked on the store's review`; a task that only follows another names just its number. */
const BLOCKED_TASK =
  /(?:[(—–]|- )[ \P{L}]{0,4}blocked(?: on| by| until|:) (?!(?:task|step|phase)? ?\S{0,20}\d)|\bBLOCKED\b(?! (?:by|on) \S{0,20}\d)/u;
const SITTING = /\d{4}-\d\d-\d\d|(?<=\b(?:session|day|iteration|week) #?)\d{1,4}\b/i;

/** `03`, `TASK-7, TASK-8` or `Task 2 (schema)`: the work that comes before in a plan. */
const EARLIER_WORK = /^\W{0,3}(?:(?:task|step|phase|ticket|issue|story|wave)s? #?|[A-Z][A-Z-]{0,20}\.?)?\d/i;

/** The entries in a note that is about something else: its blocker sections, labels, and work marked as blocked. */
export function mentionsIn(block: Block, isStatusNote: boolean): Entry[] {
  const isTitle = block.kind === "heading" || block.bold === block.text;
  const name = isTitle ? block.text : block.text.slice(0, block.text.length - block.value.length);
  const role = listsWaitingWork(block) ? "blockers" : roleOf(name);
  if (role === "guide") return [];
  if (role === "past" && !namesBlockers(name))
    return block.kind === "heading" ? entriesIn(block, role).map(asSettled) : [];
  if (isScope(role)) {
    const scope = role === "blockers" && !isStatusNote && !namesBlockers(name) ? "mixed" : role;
    return block.kind === "heading" ? entriesIn(block, scope) : underLabel(block, scope);
  }
  const marked = isMarked(block);
  const entry = marked || block.box === "x" || fieldsOf(block.children, "status").length > 0 ? entryOf(block) : null;
  const children = block.kind === "row" ? [] : current(withCaptions(block.children));
  const isLegend = !isStatusNote && children.filter((child) => child.label && stateIn(child.label)).length > 2;
  const inner = isLegend ? [] : children.map((child) => ({ child, entries: mentionsIn(child, isStatusNote) }));
  const all = inner.flatMap(({ entries }) => entries);
  if (entry?.state === "settled") return [entry, ...all.map(asSettled)];
  if (!entry || !(marked || entry.state === "blocked") || onlyFollows(entry)) return all;
  // What says it is blocked and then lists why is not one more blocker.
  const listsWhy = inner.some(
    ({ child, entries }) => entries.some(isOpen) && (!fieldKind(child) || entries.length > 1),
  );
  return listsWhy ? all : counted(entry, "blockers");
}

function isMarked(block: Block): boolean {
  if (block.kind === "row" || fieldKind(block)) return false;
  const { isAnnounced, words, state } = headlineOf(block.text);
  if (!words || isAboutBlockers(words)) return false;
  // "# Blocker: design" over chapters of its own is about a thing called Blocker.
  if (
    block.children.some((child) => child.kind === "heading") &&
    !hasEntryFields(block.children) &&
    !saysStopped(words)
  )
    return false;
  if (isAnnounced || state === "blocked" || block.box === "!") return true;
  return (
    block.box !== null &&
    (BLOCKED_TASK.test(block.text) ||
      block.children.some(({ label, value }) => label?.startsWith("blocked") && !saysNothing(value)))
  );
}

/** Whether all that the entry is said to wait on is earlier work of the same plan. */
function onlyFollows({ body }: Entry): boolean {
  const inStatus = fieldsOf(body, "status").flatMap(({ value }) => /blocked (?:by|on) (.+)/i.exec(value)?.[1] ?? []);
  const causes = [...inStatus, ...[...fieldsOf(body, "waits"), ...fieldsOf(body, "because")].flatMap(valuesOf)];
  return causes.length > 0 && causes.every((cause) => EARLIER_WORK.test(cause) && words(cause).length < 8);
}

/** `Blockers: the text`, or the items under `Blockers:`. */
function underLabel(block: Block, scope: Scope): Entry[] {
  const { label, value } = block;
  if (label === "blocked by") return [];
  if (!label || !value) return entriesIn(block, scope);
  const isReference = EARLIER_WORK.test(value) && !/\p{L}{3} \p{L}{2,20} \p{L}/u.test(value);
  const isOneWord = /^[!-~]+$/.test(value);
  if (isReference || isOneWord || isAboutBlockers(value)) return [];
  const bold = block.bold?.slice(block.text.length - value.length) || null;
  const text = fieldKind(block) === "waits" && !saysNothing(value) ? `Waiting on ${value}` : value;
  return counted(entryOf({ ...block, text, bold, label: null }), scope);
}

/** A bold line such as `**Blockers**` heads the list after it. */
function withCaptions(blocks: Block[]): Block[] {
  const grouped: Block[] = [];
  let caption: Block | null = null;
  for (const block of blocks) {
    if (caption && (block.kind === "item" || block.kind === "row")) caption.children.push(block);
    else {
      caption =
        block.kind === "line" && (block.bold === block.text || !block.value)
          ? { ...block, children: [...block.children] }
          : null;
      grouped.push(caption ?? block);
    }
  }
  return grouped;
}

/** In a log whose sittings each list their blockers, only the latest list still holds. */
function current(blocks: Block[]): Block[] {
  const sittings = new Map<Block, string>();
  for (const block of blocks) {
    const when =
      block.kind === "heading" && !isScope(roleOf(block.text)) && !isMarked(block) && SITTING.exec(block.text)?.[0];
    if (
      when &&
      descendants(block).some((part) => namesBlockers(part.label ?? (part.kind === "heading" ? part.text : "")))
    )
      sittings.set(block, when.padStart(10, "0"));
  }
  const latest = [...sittings.values()].sort().at(-1);
  return blocks.filter((block) => (sittings.get(block) ?? latest) === latest);
}

function namesBlockers(text: string): boolean {
  return BLOCKERS.occursIn(fold(text)) || BLOCKER.occursIn(fold(text));
}
