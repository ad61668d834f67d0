import { oncePerObject } from "@blocker/schema";
import { fold } from "../classify/terms.ts";
import type { Block } from "./outline/block.ts";
import { BLOCKER, QUALIFIER } from "./vocabulary/blockers.ts";
import { BLOCKED, OPEN, RESERVATION, SETTLED, SETTLED_SIGN } from "./vocabulary/states.ts";

export type State = "blocked" | "open" | "settled";

/** An entry's first line, taken apart. */
export interface Headline {
  /** What is left when the numbering, dates, markers and states are gone. */
  words: string;
  /** An ID such as `B-3`, by which other lines may refer to the entry. */
  id: string | null;
  isNumbered: boolean;
  /** Whether it opens with the word, as in `Blocker 2: …` or `[BLOCKED] …`. */
  isAnnounced: boolean;
  state: State | null;
  /** Where in `words` a state with its reason starts, as in `Maps — blocked on the survey`. */
  reasonAt?: number;
}

const DECORATION = /^(?:[^\p{L}\p{N}[(（【"'“「.$@/~<{]|\.(?!\w)|\ufe0f)+/u;
const DATE =
  /^[[(]?\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ,]{1,2}~?\d\d?:\d\d[\d:.]{0,10}(?: ?(?:Z|[A-Z]{2}T|UTC|[+-]\d\d:?\d\d))?)?[\])]?(?: \| (?![A-Z]+ |[Rr]esolved )[\w,-]{1,40} \|)?/;
const ID =
  /^[[(]?#?((?:[A-Z]{1,10}|[Bb]locker)(?:-[A-Za-z]{1,10}){0,2}-[A-Z]?\d{1,8}(?:-\d{1,4}(?:-[A-Z]{2,10})?|\.\d{1,4}(?=[:\])]| [—–-]))?[a-z]?|(?:[BHQ]|BLK?)\d{1,4}[a-z]?|[A-Z]\d{1,3}(?=[:.] | [—–-] ))[\])]?(?![\w'’]|\.[\d.])(?: (?:and|&) (?=[A-Z]{1,10}-\d))?/;
/** Names of standards have the shape of an ID. */
const STANDARD = /^(?:UTF|SHA|ISO|GPT|AES|RFC|CVE|SOC|TLS|HTTP)-|^(?:S3|R2|P\d)\b/;
/** In "TASK-4 needs a GPU" the ID is part of the sentence. */
const TASK_AS_SUBJECT =
  /^[^B]\S{1,30}\d (?:\([^()]{1,20}\) )?(?:is|are|has|was|can(?:not)?|[a-z]{3,12}s) |^[^B]\S{1,30}\d [a-z]{1,20}(?:\.|$)/;
const NUMBER =
  /^(?:(?:Issue|Problem|Item|Entry)(?: #?\d{1,4}(?: \(\w{1,12}\))?(?=[:.]| [—–-]|$)|:)|#\d{1,6}|\[\d{1,3}\]|\d{1,3}(?:\.\d{1,3}){0,2}[a-z]?(?:[.):：](?![\da-z])|、| [—–·-]|$)|\d{1,2}\.\d{1,2}(?= \p{Lu})|[A-Z][.)](?= )|\d\ufe0f?\u20e3)/u;
/** A few words closed by a bracket, colon, dash or number, which may be a marker. */
const OPENER =
  /^[[(【]([^\])】]{1,60})[\])】]|^(\p{L}[\p{L} '’]{0,40}?)(?:\.md)?(?: ?[(（][^()（）]{0,60}[)）]| \[[^[\]]{0,60}\](?=:))?(?: ?[:：]|\. | [—–·|-]{1,2} |$| ?(?=[#[]?[A-Z]{0,8}-?\d))/u;
/** What may follow a bare state: "RESOLVED B-2" closes an entry, and "Approved V2 design missing" does not. */
const REFERENCE = /^(?:$|[#[]|B\d|[A-Z]{1,8}-\d|\d{4}-)/;
/** `RESOLVED 2 May.` or `FIXED THIS WEEK —`, which the words of the entry follow. */
const DATED_VERDICT =
  /^(?:RESOLVED|FIXED|CLOSED|DONE) (?:\d\d? [A-Z][a-z]{2,8}|(?:[A-Z]|in )[a-z]{2,8} \d\d?|THIS [A-Z]{4,7})(?: \([^()]{0,80}\))?(?:[.:]| [—–-])/;
/** `#4 (original)` heads the first write-up of an entry that has been dealt with. */
const KEPT_WRITE_UP = /^\(original\)/;
const PRIORITY_TAG = /^(?:\[(?:p\d|critical|high|medium|low|urgent)\]|\(p\d\)|p\d ?[:—–-](?!\d))/i;
/** Where a state may begin: after a bracket, dash, arrow or emoji, or in capitals. */
const SUFFIX_START =
  /[(（[【—–→|·]| --? |, (?=[^()]{1,60}\))|[,:] (?=done|fixed|resolved|settled)|; (?=resolved by)| (?=already |(?:resolved|fixed) \d{4}-\d\d-\d\d:)|\p{Extended_Pictographic}|(?<=[ .:])(?=[A-Z]{4})/gu;
/** In a later sentence, "(done, see below), yet" is about some part of the work. */
const IN_PASSING = /^\([^()]{0,80}\),? \p{Ll}/u;
/** "Do not mark it DONE" names a state that has not been reached. */
const FORBIDDEN = /\b(?:not|never|don't) (?:mark|call|set|label) (?:(?:it|this|them|as|to) ){0,2}$/i;
/** "(19 fixed; 3 BLOCKED)" is a tally. */
const COUNTED = /[;,] \d{1,4} $/;
const MAX_PREFIXES = 8;

export const headlineOf = oncePerObject(({ text }: Block) => parseHeadline(text));

export function parseHeadline(text: string): Headline {
  const headline: Headline = { words: text, id: null, isNumbered: false, isAnnounced: false, state: null };
  if (SETTLED_SIGN.test(DECORATION.exec(text)?.[0] ?? "")) headline.state = "settled";
  for (let count = 0; count < MAX_PREFIXES && headline.words; count++) {
    const length = readPrefix(headline);
    if (length === 0) break;
    headline.words = headline.words.slice(length).trimStart();
  }
  if (headline.words) readSuffix(headline);
  return headline;
}

/** `B-3` or `BLK-007`, rather than a task's ID. */
export function isBlockerId(id: string | null): boolean {
  return /^B(?:LK|LOCK\w*)?\b|^B\d/.test(id ?? "");
}

/** The state that a status field, cell or suffix starts with. */
export function stateIn(text: string): State | null {
  const folded = fold(text.slice(0, 80).replace(/^[^\p{L}\p{N}]+/u, "")).replace(/^(?:status: |p\d ?[/,|·] ?)/, "");
  if (SETTLED.starts(folded)) return RESERVATION.occursIn(folded.split(/\. /, 1)[0] ?? "") ? "open" : "settled";
  if (BLOCKED.starts(folded)) return "blocked";
  if (OPEN.starts(folded)) return "open";
  return SETTLED_SIGN.test(text.slice(0, 2)) && !RESERVATION.occursIn(folded) ? "settled" : null;
}

/** Notes what the next prefix says, and returns its length. */
function readPrefix(headline: Headline): number {
  const { words } = headline;
  const plain = DATE.exec(words) ?? PRIORITY_TAG.exec(words);
  if (plain) return plain[0].length;
  const [verdict] = DATED_VERDICT.exec(words) ?? (headline.isNumbered ? KEPT_WRITE_UP.exec(words) : null) ?? [];
  if (verdict) {
    headline.state = "settled";
    return verdict.length;
  }
  const id = STANDARD.test(words) ? null : ID.exec(words);
  if (id && TASK_AS_SUBJECT.test(words) && !stateIn(words.slice(id[0].length))) return 0;
  if (!headline.isAnnounced && /^#\d{1,6} (?:is|has|needs|waits|can(?:not)?) /.test(words)) return 0;
  const number =
    id ?? NUMBER.exec(words) ?? (headline.isAnnounced && !headline.isNumbered ? /^\d{1,4}\b/.exec(words) : null);
  if (number) {
    const ordinal = headline.isAnnounced && /^#?(\d{1,4})\D?$/.exec(number[0].replace(/ [—–-]$/, ""));
    headline.id ??= id?.[1]?.toUpperCase() ?? (ordinal ? `BLOCKER ${ordinal[1]}` : null);
    headline.isNumbered = true;
    return number[0].length;
  }
  return DECORATION.exec(words)?.[0].length ?? readMarker(headline);
}

function readMarker(headline: Headline): number {
  const [opener = "", bracketed, bare] = OPENER.exec(headline.words) ?? [];
  const marker = fold(bracketed ?? bare ?? "");
  const rest = BLOCKER.removedFrom(marker);
  // `[BLOCKER: legal]` announces too, and stays in the title for what else it says.
  headline.isAnnounced ||= rest !== marker && rest.startsWith(" :");
  if (
    rest !== marker &&
    (/^[ \d]*$/.test(QUALIFIER.removedFrom(rest)) || marker.startsWith("blocked at ")) &&
    !/ (?:by|on)$/.test(marker)
  ) {
    headline.isAnnounced = true;
  } else if (/^[\p{L} ]+$/u.test(opener) && !REFERENCE.test(headline.words.slice(opener.length))) return 0;
  else if (SETTLED.equals(rest.trim()) || (bracketed && (marker === "ok" || SETTLED.starts(marker)))) {
    headline.state = "settled";
    headline.isAnnounced ||= BLOCKER.starts(marker);
  } else if (OPEN.equals(marker) && (bracketed || bare === bare?.toUpperCase())) headline.state ??= "open";
  else return 0;
  return opener.length;
}

function readSuffix(headline: Headline): void {
  const { words } = headline;
  for (const { index } of words.matchAll(SUFFIX_START)) {
    const before = words.slice(0, index);
    const suffix = words.slice(index);
    const state = index > 0 ? stateIn(suffix) : null;
    if (!state || /\b(?:not|partially|partly|until|be|once|when|if) $/i.test(before.slice(-12))) continue;
    if (before.includes(". ") && IN_PASSING.test(suffix)) continue;
    if ((state === "settled" ? FORBIDDEN : COUNTED).test(before.slice(-40))) continue;
    if (state === "settled" ? !isVerdict(suffix) : !isBareState(suffix)) {
      if (state !== "settled") headline.reasonAt ??= index;
      continue;
    }
    headline.state = headline.state === "settled" ? "settled" : state;
    headline.words = suffix.startsWith(",") ? before.replace(/ ?\([^()]{0,60}$/, "") : before;
    break;
  }
  headline.words = headline.words.replace(/(?:[\s:：.。,;—–→|\p{Extended_Pictographic}-]|\ufe0f){1,12}$/u, "");
}

/** `(fixed in 1.2)` and `RESOLVED by Sam` close an entry; `— fixed IP needed` goes on describing it. */
function isVerdict(suffix: string): boolean {
  const text = suffix.slice(0, 80).replace(/^[^\p{L}\p{N}]+/u, "");
  if (SETTLED_SIGN.test(suffix.slice(0, 4)) || /^(?:RESOLVED|FIXED|DONE|CLOSED|CLEARED|[Rr]esolved)\b/.test(text))
    return true;
  return /^ *(?:$|[^\p{L} ]|(?:in|on|by|via|with|as|at|for|le|el|em|am)\b)/u.test(SETTLED.removedFrom(fold(text)));
}

/** `(open)` and `— TODO` are states; `— waiting for the bank` is part of the title. */
function isBareState(suffix: string): boolean {
  const rest = OPEN.removedFrom(fold(suffix.slice(0, 80))).replace(/\b(?:status|since|critical|high|medium)\b/g, "");
  return !/\p{L}{4}|: \d|\b(?:by|on) /u.test(rest);
}
