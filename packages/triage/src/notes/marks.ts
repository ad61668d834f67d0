import { words } from "@blocker/schema";
import type { Entry } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { answerIn, BLOCKED_CELL } from "./rows.ts";
import { hasEntryFields } from "./shapes.ts";
import { isAboutBlockers, saysNothing, saysStopped } from "./wording.ts";

/** `Ship the app — blocked on the store's review`, unless it only names the number of another task. */
const BLOCKED_TASK =
  /(?: [#@]blocked\b| @waiting\(|\(stuck(?::| on) |[([—–:⛔🚫🛑-][ \P{L}]{0,4}(?:blocked(?= (?:on|by|until)[ :]|:|, | [—–-] )|Blocked(?= until | \((?:needs|waiting|awaiting) ))|(?<!NOT |UN|_|[;,] \d |state |status )BLOCKED\b)(?!(?: on:?| by:?| until|:) (?:task |step |phase )?\S{0,20}\d)|^[⛔🚫🛑].{1,200} waiting /u;
/** `03`, `TASK-7, TASK-8` or `Task 2 (schema)`: the work that comes before in a plan. */
const EARLIER_WORK =
  /^(?!\(1\))\W{0,3}(?:(?:task|step|phase|ticket|issue|story|wave|week|sprint|epic|milestone)s? #?|[A-Z][A-Z-]{0,20}\.?)?\d/i;

/** `3 issues currently blocked`, `2 open`; not `2 keys missing`. */
const COUNT = /^\d{1,4} (?:\w{1,12} )?(?:issues?|items?|tasks?|blockers?|open|active|total)\b[^:—–]{0,24}$/i;

/** Whether a heading, item or line calls itself blocked or a blocker. */
export function isMarkedBlocked(block: Block, isStatusNote: boolean): boolean {
  if (block.kind === "row") return isStatusNote && block.children.slice(1).some(saysBlocked);
  if (fieldKind(block)) return false;
  const { isAnnounced, words, state } = headlineOf(block);
  if (!words || isAboutBlockers(words)) return false;
  // "# Blocker: design" over chapters of its own is about a thing called Blocker.
  const hasChapters = block.children.some((child) => child.kind === "heading");
  if (hasChapters && !hasEntryFields(block.children) && !saysStopped(words)) return false;
  if (isAnnounced || state === "blocked" || block.box === "!") return true;
  if (isStatusNote && / is blocked[.:]?$| are blocked\.?$| BLOCKED (?:until|on|by) /.test(block.bold ?? ""))
    return true;
  const isTask = block.box !== null || (isStatusNote && block.kind !== "line");
  return isTask && (BLOCKED_TASK.test(block.text) || (block.box !== null && block.children.some(namesWhatBlocks)));
}

function saysBlocked(cell: Block): boolean {
  if (answerIn(cell) === "yes") return true;
  return BLOCKED_CELL.test(cell.text) || (fieldKind(cell) === "status" && /^⛔\ufe0f?$/u.test(cell.text));
}

function namesWhatBlocks({ label, value }: Block): boolean {
  return label?.startsWith("blocked") === true && !saysNothing(value);
}

/** Whether all that the entry is said to wait on is earlier work of the same plan. */
export function onlyFollows({ body }: Entry): boolean {
  const inStatus = fieldsOf(body, "status").flatMap(({ value }) => /blocked (?:by|on) (.+)/i.exec(value)?.[1] ?? []);
  if (body.some(givesOwnReason)) return false;
  const causes = [...inStatus, ...[...fieldsOf(body, "waits"), ...fieldsOf(body, "because")].flatMap(valuesOf)];
  return causes.length > 0 && causes.every((cause) => EARLIER_WORK.test(cause) && words(cause).length < 8);
}

function givesOwnReason({ label, value }: Block): boolean {
  return /^(?:notes?|status)$/.test(label ?? "") && saysStopped(value.replace(/^\P{L}*blocked(?: by| on)?/iu, ""));
}

/** Whether a label's value is a count, a flag or a list of IDs rather than words about a blocker. */
export function isTally(value: string): boolean {
  return (
    /^[!-~]+$/.test(value) ||
    COUNT.test(value) ||
    (EARLIER_WORK.test(value) && !/\p{L}{3} \p{L}{2,20} \p{L}/u.test(value))
  );
}
