import { fold } from "../classify/terms.ts";
import { headlineOf } from "./headline.ts";
import { labelOf } from "./outline/lines.ts";
import { BLOCKER, BLOCKERS, CONCERN, OTHER_SENSE, OVERVIEW, QUALIFIER, WAITING } from "./vocabulary/blockers.ts";
import { ASIDE, GUIDE, NOT_BLOCKING, PAST, RETROSPECT } from "./vocabulary/sections.ts";
import { saysNothing } from "./wording.ts";

/** What a list holds: blockers, blockers among concerns, or blockers that have been dealt with. */
export type Scope = "blockers" | "mixed" | "past";
/** A `group` only sorts the list that it is in. An `aside` holds no entries, and a `guide` nothing real at all. */
export type Role = Scope | "group" | "aside" | "guide";

const MAX_NAME_WORDS = 7;
const NAMES_ITS_FILE = /^\P{L}{0,8}[\w./]{1,40}\/block(?:ers|ed)\.md\b/u;
const JOINED = /[&/+,、与和・]| (?:and|or|et|y|e|und|en|и) /;

/** What a heading or label says of the section under it; null when it names a subject of its own. */
export function roleOf(text: string): Role | null {
  if (text.length > 160) return null;
  const whole = fold(text.replace(/^[^\p{L}\p{N}]*(?:\d{1,2}[.)\d]{0,4} )?/u, ""));
  if (NAMES_ITS_FILE.test(whole)) return "blockers";
  if (RETROSPECT.occursIn(whole)) return "past";
  const [first = "", ...remarks] = whole.split(/ [—–-]{1,2} |[:：]| · /);
  const name = labelOf(first);
  const { id, isAnnounced, words } = headlineOf(text);
  if (id || OTHER_SENSE.occursIn(whole)) return null;
  if (isAnnounced && /\p{L}/u.test(words) && !isOnlyQualifiers(labelOf(words))) return null;
  if (NOT_BLOCKING.occursIn(whole)) return "aside";
  // A number or date before a dash or colon says nothing about what follows it.
  const role =
    /\p{L}/u.test(name) || remarks.length === 0
      ? roleOfName(name, first)
      : roleOfName(labelOf(remarks[0] ?? ""), whole);
  if (role === "blockers" && PAST.occursIn(whole.slice(name.length)) && !/\d|\b(?:be|until|not)\b/.test(whole))
    return "past";
  if (role === "group" && /[:：]/.test(whole) && isSubject(remarks.join(" "))) return null;
  // "Acme — blockers" names its list last.
  const last = remarks.at(-1) ?? "";
  return role ?? (BLOCKERS.occursIn(last) ? roleOfName(labelOf(last), last) : null);
}

function roleOfName(name: string, punctuated: string): Role | null {
  if (!name) return null;
  const isShort = name.split(" ").length <= MAX_NAME_WORDS;
  const rest = BLOCKER.removedFrom(BLOCKERS.removedFrom(name));
  const hasTheWord = rest !== name;
  const isJoined = hasTheWord && JOINED.test(punctuated);
  if (hasTheWord && saysNothing(name)) return "aside";
  if (isShort && (GUIDE.starts(name) || GUIDE.ends(name))) return "guide";
  if (
    isShort &&
    PAST.occursIn(name) &&
    (PAST.starts(name) || isOnlyQualifiers(PAST.removedFrom(rest).replace(/recent\w*|(?:this|last) \w+|so far/, "")))
  )
    return "past";
  if (
    isJoined &&
    isShort &&
    CONCERN.occursIn(rest) &&
    (BLOCKERS.occursIn(name) || isOnlyQualifiers(CONCERN.removedFrom(rest)))
  )
    return "mixed";
  if (isShort && !(isJoined && BLOCKERS.occursIn(name)) && (ASIDE.starts(name) || ASIDE.ends(name))) return "aside";
  // What a ticket is "blocked by" is mostly the tickets before it.
  if (name === "blocked by") return "mixed";
  if (WAITING.equals(name) || (hasTheWord && isOnlyQualifiers(rest))) return "blockers";
  if (isShort && (BLOCKERS.starts(name) || BLOCKERS.ends(name))) return "blockers";
  return isOnlyQualifiers(name) ? "group" : null;
}

/** What follows the colon in "Urgent: rotate the keys", but not in "High: blocks the launch". */
function isSubject(remark: string): boolean {
  return !isOnlyQualifiers(remark) && !/block|must|need|before/.test(remark);
}

function isOnlyQualifiers(folded: string): boolean {
  return !/\p{L}/u.test(QUALIFIER.removedFrom(folded));
}

/** Whether a heading such as "Current status" or "Blockers" names no subject. */
export function isVague(text: string): boolean {
  const folded = fold(text);
  const mayBeSubject = /\p{L}/u.test(folded) && isOnlyQualifiers(folded) && !/status|current|why/.test(folded);
  return !mayBeSubject && !/\p{L}/u.test(OVERVIEW.removedFrom(folded));
}

export function namesBlockers(text: string): boolean {
  return BLOCKERS.occursIn(fold(text)) || BLOCKER.occursIn(fold(text));
}

export function isScope(role: Role | null): role is Scope {
  return role === "blockers" || role === "mixed" || role === "past";
}
