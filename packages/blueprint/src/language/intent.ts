import { FORBIDDING, GUARDING, MOVING, PREVENTING, VERBS } from "../vocabulary/words.ts";
import type { Token } from "./tokens.ts";

/** "Log the name" asks, "the page logs the name" tells, and "the name is logged" describes. */
export type Mood = "asks" | "tells" | "describes";

const WISHING = /^(?:can|should|will|must|would|may|needs?|wants?)$/;
const STATING = /^(?:is|are|was|were|has|have)$/;
const PRONOUN = /^(?:we|it|they|this|there)$/;
/** A word that opens a subject, or a plural. */
const SUBJECT = /^(?:the|an?|our|some|these|each|every)$|[^s]s$/;
const TEST_KINDS = /^(?:add|write|an?|regression|unit|integration|property|snapshot|fuzz|end|to|e2e|ci)$/;
const LONGEST_SUBJECT = 7;

export function moodOf(sentence: Token[]): Mood {
  // "When it is full, drop the oldest" asks.
  const isConditional = /^(?:if|when|whenever|once)$/.test(sentence[0]?.word ?? "");
  const tokens = isConditional ? sentence.slice(sentence.findIndex(({ word }) => word === ",") + 1) : sentence;
  const [first, second] = [tokens[0]?.word ?? "", tokens[1]?.word ?? ""];
  if ((VERBS.has(first) && !PRONOUN.test(first)) || tokens.some(({ word }) => WISHING.test(word))) return "asks";
  if (tokens.some(({ word }, at) => (at < LONGEST_SUBJECT && STATING.test(word)) || word === "still"))
    return "describes";
  return PRONOUN.test(first) || SUBJECT.test(first) || /[^s]s$/.test(second) ? "tells" : "asks";
}

/** Whether a title is about preventing, checking or mending something. */
export function guards(title: Token[]): boolean {
  const first = title[0]?.word ?? "";
  return (
    [GUARDING, PREVENTING, FORBIDDING].some((set) => set.has(first)) ||
    title.some(({ word }) => word === "missing") ||
    isAboutTests(title)
  );
}

/** Whether a title asks for tests, which name what must not happen as readily as what must. */
export function isAboutTests(title: Token[]): boolean {
  const at = title.findIndex(({ word }) => /^tests?$/.test(word));
  const isLeading = title.slice(0, at).every(({ word }) => TEST_KINDS.test(word));
  return at >= 0 && isLeading && /^(?:that|for|against|to|proving|covering)$/.test(title[at + 1]?.word ?? "");
}

/** Whether a title is about taking something away or moving it. */
export function tidies(title: Token[]): boolean {
  return MOVING.has(title[0]?.word ?? "") || title.some(({ stance }) => stance === "removes");
}

/** Whether a title is about handling facts, which builds nothing of the thing that they are about. */
export function isClerical(title: Token[]): boolean {
  return /^(?:import|export|show|display|record|print|link|search|filter|sort|attach|note|list)$/.test(
    title[0]?.word ?? "",
  );
}
