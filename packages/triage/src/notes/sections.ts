import { oncePerObject } from "@blocker/schema";
import { fold } from "../classify/terms.ts";
import { parseHeadline } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { labelOf } from "./outline/lines.ts";
import { BLOCKER, BLOCKERS, CONCERN, OTHER_SENSE, OVERVIEW, QUALIFIER, WAITING } from "./vocabulary/blockers.ts";
import { ASIDE, GUIDE, NOT_BLOCKING, PAST, RETROSPECT } from "./vocabulary/sections.ts";
import { deniesBlockers, saysNothing } from "./wording.ts";

/** What a list holds: blockers, blockers among concerns, or blockers that have been dealt with. */
export type Scope = "blockers" | "mixed" | "past";
/** A `group` only sorts the list that it is in. An `aside` holds no entries, and a `guide` nothing real at all. */
export type Role = Scope | "group" | "aside" | "guide";

const MAX_NAME_WORDS = 7;
const NAMES_ITS_FILE = /^\P{L}{0,8}[\w./]{1,40}\/block(?:ers|ed)\.md\b/u;
const CHAPTER_NUMBER =
  /^[^\p{L}\p{N}]*(?:\d{1,2}[.)\d]{0,4} |(?:[A-Z]|[IVX]{2,4})[.)] |(?:Part|Section) \w{1,3}(?:[:.]| [—–-]) )?/u;
const JOINED = /[&/+,、与和・및]| (?:and|or|et|y|e|und|en|и) /;

/** What a heading or caption says of the section under it; null when it names a subject of its own. */
export const roleOf = oncePerObject(({ text }: Block) => roleOfTitle(text));

export function roleOfTitle(text: string): Role | null {
  if (!text) return "group";
  if (text.length > 160) return null;
  const whole = fold(text.replace(CHAPTER_NUMBER, ""));
  if (NAMES_ITS_FILE.test(whole)) return "blockers";
  if (RETROSPECT.occursIn(whole)) return "past";
  const { id, isAnnounced, words } = parseHeadline(text);
  if (id || OTHER_SENSE.occursIn(whole) || (isAnnounced && !isOnlyQualifiers(labelOf(words)))) return null;
  if (NOT_BLOCKING.occursIn(whole)) return PAST.starts(whole) ? "past" : "aside";
  // A number or date before a dash or colon says nothing about what follows it.
  const [name = "", ...remarks] = whole.split(/ [—–-]{1,2} |[:：]| · /).filter((part) => /\p{L}/u.test(labelOf(part)));
  const role = name ? roleOfName(name) : "group";
  if (role === "group" && remarks.some(deniesBlockers)) return "aside";
  const isUndone = /\d \p{L}|\b(?:be|until|not)\b/u.test(whole);
  // "Blockers — oral history search" names its project.
  const remark = whole.slice(labelOf(name).length).replace(/\bhistory (?=\p{L})/u, "");
  if (role === "blockers" && !isUndone && PAST.occursIn(remark)) return "past";
  if (role === "group" ? /\(block(?:ing|ers?)\)/.test(whole) : !role && whole.endsWith("(blockers)")) return "blockers";
  if (role === "group" && /^p\d-\d/.test(whole) && remarks.length > 0) return null;
  if (role === "group" && /[:：]/.test(whole) && isSubject(remarks.join(" "))) return null;
  // "Acme — blockers" names its list last.
  const last = remarks.at(-1) ?? "";
  if (role === "group" && BLOCKERS.ends(last) && isOnlyQualifiers(BLOCKERS.removedFrom(last))) return "blockers";
  return role ?? (BLOCKERS.occursIn(last) ? roleOfName(last) : null);
}

function roleOfName(punctuated: string): Role | null {
  const name = labelOf(punctuated);
  const rest = BLOCKER.removedFrom(BLOCKERS.removedFrom(name));
  const hasTheWord = rest !== name;
  if (hasTheWord && saysNothing(name)) return "aside";
  if (name.split(" ").length > MAX_NAME_WORDS) return hasTheWord && isOnlyQualifiers(rest) ? "blockers" : null;
  if (GUIDE.starts(name) || GUIDE.ends(name)) return "guide";
  if (PAST.starts(name) || (PAST.occursIn(name) && isOnlyQualifiers(PAST.removedFrom(rest)))) return "past";
  const isJoined = JOINED.test(punctuated) && (BLOCKERS.occursIn(name) || isOnlyQualifiers(CONCERN.removedFrom(rest)));
  // What a ticket is "blocked by" is mostly the tickets before it.
  if ((hasTheWord && isJoined && CONCERN.occursIn(rest)) || name === "blocked by") return "mixed";
  if (!(hasTheWord && JOINED.test(punctuated)) && (ASIDE.starts(name) || ASIDE.ends(name))) return "aside";
  if (isAllWaiting(name) || BLOCKERS.starts(name) || BLOCKERS.ends(name)) return "blockers";
  if (/[/&] blocked$/.test(punctuated) && !isOnlyQualifiers(rest)) return "mixed";
  if (!isOnlyQualifiers(rest)) return null;
  return hasTheWord ? "blockers" : "group";
}

/** "Waiting on the owner", or two such names in one: "Stuck / needs a human". */
function isAllWaiting(name: string): boolean {
  return WAITING.equals(name) || (WAITING.starts(name) && WAITING.removedFrom(name).trim() === "");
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
  if (/\p{L}/u.test(OVERVIEW.removedFrom(folded))) return false;
  return !/\p{L}/u.test(folded) || !isOnlyQualifiers(folded) || /status|current|why/.test(folded);
}

export function namesBlockers(text: string): boolean {
  return BLOCKERS.occursIn(fold(text)) || BLOCKER.occursIn(fold(text));
}

export function isScope(role: Role | null): role is Scope {
  return role === "blockers" || role === "mixed" || role === "past";
}
