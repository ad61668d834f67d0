import { words } from "@blocker/schema";
import { fold } from "../classify/terms.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { type Headline, type State, stateIn } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { FIELDS } from "./vocabulary/fields.ts";
import { CARRIED_OUT, SETTLED_SIGN } from "./vocabulary/states.ts";
import { isBlank, saysNothing } from "./wording.ts";

/** `Resolved`, `Closed on`, `Date resolved`; not `Resolved when`. */
const DATE_OF_CLOSING = /^\S+(?: on| at| date| resolved| \d.*)?$/;
/** A sentence of the entry's own prose: "Resolved after a restart." */
const ENDS_WELL =
  /\. (?:(?:This|It) (?:was|is now|has been) [rfc]|Now [rfc]|[RFC])(?:esolved|ixed|leared)(?: (?:\d|(?:by|on|in|with|after|via) )|[:.]|$)|\. No longer block/;
const LAST_FIELD = /[.。|·] ?([^.。|·:：]{1,20})[:：] ?([^.。|·]{1,60})[.。]?$/;
const UPDATE = /^(?:update|latest|now)\b/;
/** "We added", "Key was added", "Key added on Monday"; not "Get it added". */
const PAST_TENSE = /^(?:we|i) |^\S+ (?:was |\S+ed(?: on | by |\.|$))/;
const REMEDY = /^(?:final )?(?:resolution|solution|fix|outcome)(?: applied)?$/;

/** What an entry's markup, first line and fields say of its state. */
export function stateOf(source: Block, headline: Headline, body: Block[]): State | null {
  if (
    body.some(isAcquittal) ||
    source.struck ||
    (body[0]?.kind === "line" && body[0].struck && body[0].label === null) ||
    source.box === "x" ||
    headline.state === "settled" ||
    body.some(recordsClosing)
  )
    return "settled";
  const status = [source, ...body].flatMap(statusIn).at(-1) ?? "";
  const stated =
    (status === "🟢" ? "settled" : stateIn(status)) ?? headline.state ?? (source.box === "!" ? "blocked" : null);
  const prose = [
    source,
    ...body.filter(({ kind, label }) => kind === "line" && (label === null || UPDATE.test(label))),
  ];
  return (
    stated ?? (ENDS_WELL.test(prose.map(({ text }) => text).join(". ")) || body.some(recordsRemedy) ? "settled" : null)
  );
}

/** Whether a status offers a choice, `open | resolved`, as a template's does. */
export function offersStates(body: Block[]): boolean {
  return fieldsOf(body, "status").some(({ value }) => {
    const states = value.split(/[|/]/).map(stateIn);
    return states.includes("settled") && states.some((state) => state === "open" || state === "blocked");
  });
}

/** A status is a field of its own, the start of an update, or the last thing on a line: "… by a restart. Status: resolved." */
function statusIn(block: Block, index: number): string[] {
  if (index > 0 && fieldKind(block) === "status") return valuesOf(block).slice(0, 1);
  if (index > 0 && UPDATE.test(block.label ?? "") && stateIn(block.value)) return [block.value];
  const [, label = "", value = ""] = LAST_FIELD.exec(block.text.slice(-100)) ?? [];
  return FIELDS.status.equals(fold(label)) ? [value] : [];
}

/** `Verdict: manageable`, or `Next action: resolved — approved in May`. */
function isAcquittal({ label, value }: Block): boolean {
  if (label !== null && /^resolved(?::| [—–-] | \d)/i.test(value)) return true;
  return /^(?:verdict|disposition|conclusion)$/.test(label ?? "") && stateIn(value) === "settled";
}

/** `Resolved: 3 May`, but not `Resolved: no`. */
function recordsClosing(block: Block): boolean {
  if (fieldKind(block) !== "resolved" || !DATE_OF_CLOSING.test(block.label ?? "")) return false;
  const [value = ""] = valuesOf(block);
  const isPlain = /\d{4}/.test(value) || SETTLED_SIGN.test(value);
  return isPlain || !(saysNothing(value) || isBlank(value) || /^not? /i.test(value) || stateIn(value) === "open");
}

/** `Solution: Replaced the cable`, but not `Solution: replace the cable`. */
function recordsRemedy(block: Block): boolean {
  if (!REMEDY.test(block.label ?? fold(block.text))) return false;
  const opening = words(valuesOf(block)[0] ?? "")
    .slice(0, 3)
    .join(" ");
  return (
    CARRIED_OUT.starts(opening) || (CARRIED_OUT.occursIn(opening) && PAST_TENSE.test(fold(valuesOf(block)[0] ?? "")))
  );
}
