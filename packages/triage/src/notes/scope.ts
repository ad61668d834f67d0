import { fold } from "../classify/terms.ts";
import { asSettled, type Entry, isOpen } from "./entry.ts";
import { fieldKind, fieldsOf } from "./fields.ts";
import { headlineOf, isBlockerId } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { answerIn } from "./rows.ts";
import type { Scope } from "./sections.ts";
import { NOT_BLOCKING, REMARK } from "./vocabulary/sections.ts";
import { HARMLESS, SLIGHT, UNHINDERED } from "./vocabulary/states.ts";
import { deniesBlockers, isNone, saysStopped } from "./wording.ts";

const SELF_DENIAL =
  /\b(?:It|This) (?:is not a blocker\.|blocks nothing)|^(?:Neither|None of (?:these|them)) (?:blocks|holds up)/;

/** `Status: open, not blocking.`, but not `open, not blocking the demo`. */
const STOPS_NOTHING =
  /^\P{L}*open(?:, (?!block)[\w ]{1,20}){0,2}[,.] (?:(?:not |non-?)blocking|does not block anything|blocks nothing)(?:$|\.)/iu;

/**
 * The entry as the list that it stands in makes it: open, settled, or no blocker at all. In a list of blockers it
 * counts unless it says otherwise; anywhere less certain it must say that work is stopped.
 */
export function counted(entry: Entry | null, scope: Scope): Entry[] {
  if (!entry) return [];
  if (!isOpen(entry)) return [entry];
  // New entries get appended at the end of a file, which is often under "Resolved".
  if (scope === "past") return [entry.state && fieldsOf(entry.body, "status").length > 0 ? entry : asSettled(entry)];
  if (entry.block.kind === "row" && entry.block.children.some(disqualifiesRow)) return [];
  return !disclaims(entry) && ((scope === "blockers" && !isRemark(entry)) || claims(entry)) ? [entry] : [];
}

/** Where its place leaves an entry in doubt, it must speak for itself. */
export function doubted(scope: Scope, isInDoubt: boolean): Scope {
  return isInDoubt && scope === "blockers" ? "mixed" : scope;
}

/** A row that defines a term, or that waits only on other rows, as in `| Paint | T-4, T-5 |`. */
function disqualifiesRow({ label, text }: Block): boolean {
  if (/^(?:meaning|definition|rule|what (?:it (?:does|holds|means|is for)|goes (?:in it|here)))$/.test(label ?? ""))
    return true;
  return /^block(?:er|ed by)$/.test(label ?? "") && /^(?!B)[A-Z]{1,10}-\d[^a-z]*$/.test(text);
}

/** Whether the entry says that it stops nothing, or records only one try at something. */
function disclaims({ block, body, title, name, remainder, state }: Entry): boolean {
  // The title of a blocked entry may go on with its status, which can say what else is not blocked.
  const own = state === "blocked" ? name : title;
  if (NOT_BLOCKING.starts(fold(remainder)) || NOT_BLOCKING.occursIn(fold(own))) return true;
  if (/^(?:attempt|try|run) #?\d/i.test(block.text) || (block.label !== null && isNone(block.value))) return true;
  const asks = fieldsOf(body, "ask").length > 0;
  return body.some((part) => {
    if (answerIn(part) === "no") return true;
    if (fieldKind(part) === "status") return deniesBlockers(part.value) || STOPS_NOTHING.test(part.value);
    if (fieldKind(part) === "priority") return NOT_BLOCKING.ends(fold(part.value).replace(/[).]$/, ""));
    if (/^block(?:s|ing)$/.test(part.label ?? "")) return (asks ? HARMLESS : SLIGHT).starts(fold(part.value));
    return /^blockers?$/.test(part.label ?? "") ? isNone(part.value) : SELF_DENIAL.test(part.text);
  });
}

/** Whether the entry calls itself something else than a blocker: a decision taken, a risk, a known limitation. */
function isRemark({ block, body, title }: Entry): boolean {
  if (block.text.startsWith("🟢") || REMARK.starts(fold(block.text).replace(/^\P{L}+/u, ""))) return true;
  const said = [title.replace(/\([^()]{0,200}\)/g, ""), ...fieldsOf(body, "status").map(({ value }) => value)];
  return UNHINDERED.occursIn(fold(said.join("\n")));
}

/** Whether the entry calls itself blocked or a blocker, or is numbered as one. */
export function isDeclared({ block, id, state }: Entry): boolean {
  const isTagged = /^\[[\w .]{1,20} blocker\]/i.test(block.text) || (state === "open" && isBlockerId(id));
  return state === "blocked" || headlineOf(block).isAnnounced || isTagged || hasBlockerId(block);
}

/** Whether the entry says that it is a blocker, or that something is missing, awaited or stopped. */
export function claims(entry: Entry): boolean {
  const { block, body, title, remainder } = entry;
  const isHeading = block.kind === "heading";
  if (isDeclared(entry) || ((isHeading || block.kind === "row") && fieldsOf(body, "ask").length > 0)) return true;
  // Any chapter of some length has a sentence about something that is missing.
  const own = isHeading ? body.filter(fieldKind) : body;
  return saysStopped(isRemark(entry) ? title : [title, remainder, ...own.map(({ text }) => text)].join("\n"));
}

export function hasBlockerId(block: Block): boolean {
  return block.kind === "heading" && isBlockerId(headlineOf(block).id);
}
