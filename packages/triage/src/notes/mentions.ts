import { fold } from "../classify/terms.ts";
import { counted, entriesIn } from "./blocker-list.ts";
import { type Entry, entryOf } from "./entry.ts";
import { fieldKind, fieldsOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import { type Block, descendants } from "./outline/block.ts";
import { isScope, roleOf, type Scope } from "./sections.ts";
import { BLOCKER, BLOCKERS } from "./vocabulary/blockers.ts";
import { isAboutBlockers } from "./wording.ts";

/** `Ship the app — blocked on the store's review`; a task that only follows another names just its number. */
const BLOCKED_TASK =
  /(?:[(—–]|- )[ \P{L}]{0,4}blocked(?: on| by| until|:) (?!(?:task|step|phase)? ?\S*\d)|\bBLOCKED\b/u;
const SITTING = /\d{4}-\d\d-\d\d|(?<=\b(?:session|day|iteration|week) #?)\d{1,4}\b/i;

/** The entries in a note that is about something else: its blocker sections, labels, and work marked as blocked. */
export function mentionsIn(block: Block): Entry[] {
  const name =
    block.kind === "heading" || block.bold === block.text
      ? block.text
      : block.label === null
        ? ""
        : block.text.slice(0, block.text.length - block.value.length);
  const role = roleOf(name);
  if (role === "guide") return [];
  if (isScope(role) && block.kind !== "cell")
    return block.kind === "heading" ? entriesIn(block, role) : underLabel(block, role);
  const marked = isMarked(block);
  const entry = marked || block.box === "x" || fieldsOf(block.children, "status").length > 0 ? entryOf(block) : null;
  if (entry && entry.state !== "settled" && (marked || entry.state === "blocked")) {
    const listed = block.children
      .filter((child) => child.kind === "heading")
      .flatMap(mentionsIn)
      .filter(({ state }) => state !== "settled");
    return listed.length > 0 ? listed : counted(entry, "blockers");
  }
  if (block.kind === "row") return entry?.state === "settled" ? [entry] : [];
  const inner = current(withCaptions(block.children)).flatMap(mentionsIn);
  return entry?.state === "settled" ? [entry, ...inner.map((each) => ({ ...each, state: entry.state }))] : inner;
}

function isMarked(block: Block): boolean {
  if (block.kind === "row" || fieldKind(block)) return false;
  const { isAnnounced, words, state } = headlineOf(block.text);
  if (!words || isAboutBlockers(words)) return false;
  return isAnnounced || state === "blocked" || (block.box !== null && BLOCKED_TASK.test(block.text));
}

/** `Blockers: the text`, or the items under `Blockers:`. */
function underLabel(block: Block, scope: Scope): Entry[] {
  if (fieldKind(block) === "waits" && block.kind !== "line" && /by$/.test(block.label ?? "")) return [];
  if (!block.label || !block.value)
    return /(?:by|on)$/.test(block.label ?? "") && block.label?.startsWith("blocked") ? [] : entriesIn(block, scope);
  if (
    /^blocked (?:by|on)$/.test(block.label) ||
    isAboutBlockers(block.value) ||
    /^\d+\b(?! \p{L}+ \p{L})/u.test(block.value) ||
    !/\s|[^ -~]/.test(block.value)
  )
    return [];
  const bold = block.bold?.slice(block.text.length - block.value.length) || null;
  return counted(entryOf({ ...block, text: block.value, bold, label: null }), scope);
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
    const when = block.kind === "heading" && !roleOf(block.text) && !isMarked(block) && SITTING.exec(block.text)?.[0];
    if (when && descendants(block).some(namesBlockers)) sittings.set(block, when.padStart(10, "0"));
  }
  const latest = [...sittings.values()].sort().at(-1);
  return blocks.filter((block) => (sittings.get(block) ?? latest) === latest);
}

function namesBlockers(block: Block): boolean {
  const name = block.label ?? (block.kind === "heading" ? fold(block.text) : "");
  return BLOCKERS.occursIn(name) || BLOCKER.occursIn(name);
}
