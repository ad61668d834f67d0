import { oncePerObject } from "@blocker/schema";
import { fold } from "../../classify/terms.ts";
import { type Entry, numberOf } from "../entry.ts";
import { fieldKind, valuesOf } from "../fields.ts";
import { type Block, descendants } from "../outline/block.ts";
import { labelOf } from "../outline/lines.ts";
import { FAULT, MENDED, VERDICT, VERDICT_ON, WANTED } from "../vocabulary/signs.ts";
import { OPEN, RESERVATION } from "../vocabulary/states.ts";
import { TROUBLE } from "../vocabulary/wording.ts";
import { saysNothing, saysStopped } from "../wording.ts";

const CLAUSE_END = /[\n;([·，：；。（—–]|[.:,!] | --? /;
/** "Closed on Monday" is a verdict. "Closed port" and "fixed the typo" go on about something. */
const AFTER_VERDICT =
  /^ *(?:$|[^a-z ]|(?:in|on|by|via|with|at|once|after|during|since|from|last|this|yesterday|today)\b)/;
const OUTCOME_LABEL =
  /^(?!attempt|tri|fail|propos|possible|suggest).*\b(?:resolution|outcome|fallback|solution)(?: status)?$/;
const STATEMENT = /^(?:we|\w+[^e]ed)\b|^the \S+ (?:\S+ )?\w+s\b|\b(?:now|was|were)\b/;
/** A fix is mostly proposed, so only a change of tense shows that it was made. */
const CHANGE = /\b(?:now|was|were|no longer)\b/;
/** "B3", "Items 1, 2 and 4", "The pump (B3)", as the subject of a clause. */
const SUBJECTS =
  /^(?:(?:item|row|blocker|entr(?:y|ie))s? |the [a-z ]{1,40} \((?=[a-z#])|(?=[a-z#]))((?:(?:[a-z]{1,8}-?|#)?\d{1,4}(?:,? and |, |\)? )){1,20})/;

/** Whether a clause opens with a word such as "Settled", and nothing from there on takes that back. */
export const hasVerdict = oncePerObject(({ block, body }: Entry): boolean => {
  const told = [
    block,
    ...body.filter((part) => part.kind !== "heading" && !/ask|other|unblocks/.test(fieldKind(part) ?? "")),
  ];
  const clauses = fold(told.map(({ text }) => text).join("\n"))
    .split(CLAUSE_END)
    .map((clause) => clause.replace(/^\P{L}+/u, ""));
  const at = clauses.findLastIndex(
    (clause, index) => index > 0 && VERDICT.starts(clause) && AFTER_VERDICT.test(VERDICT.removedFrom(clause)),
  );
  return at > 0 && !clauses.slice(at).some(takesBack);
});

/** "The pump is repaired: …", "Torn sail (mostly resolved in May)". */
export function titleTellsOutcome({ title }: Entry): boolean {
  const folded = fold(title);
  const [opening = "", ...rest] = folded.split(/: | [—–] /);
  const remark = /[(（]([^()（）]{1,80})[)）]$/.exec(folded)?.[1] ?? "";
  const isOver = (told: string): boolean => !takesBack(told) && !TROUBLE.occursIn(told);
  return (rest.length > 0 && MENDED.ends(opening) && isOver(folded)) || (MENDED.occursIn(remark) && isOver(remark));
}

/** `Resolution: The job now waits its turn`, rather than `Resolution: make it wait`. */
export function reportsRemedy({ body }: Entry): boolean {
  return body.some((part) => {
    const label = part.label ?? labelOf(part.bold ?? "");
    if (label !== "fix" && !OUTCOME_LABEL.test(label)) return false;
    const value = fold(valuesOf(part)[0] ?? "");
    return !saysNothing(value) && (label === "fix" ? CHANGE : STATEMENT).test(value) && !takesBack(value);
  });
}

/** Whether another part of the note says that the entry is done, as in "Items 1 and 2 are resolved". */
export function isCalledDone({ id, block }: Entry, note: Block): boolean {
  const number = id?.replace("BLOCKER ", "") ?? numberOf(block);
  return number !== undefined && (linesCallingDone(note).get(fold(number)) ?? block.line) !== block.line;
}

const linesCallingDone = oncePerObject(
  (note: Block): Map<string, number> =>
    new Map(descendants(note).flatMap(({ text, line }) => calledDone(text).map((each) => [each, line] as const))),
);

function calledDone(text: string): string[] {
  return fold(text)
    .split(/[.:;] /)
    .flatMap((clause) => {
      const [opening = "", subjects] = SUBJECTS.exec(clause) ?? [];
      const isDone = subjects && VERDICT_ON.starts(clause.slice(opening.length)) && !takesBack(clause);
      return isDone ? (subjects.match(/[a-z-]*\d+/g) ?? []) : [];
    });
}

function takesBack(folded: string): boolean {
  return (
    OPEN.starts(folded) || [RESERVATION, WANTED, FAULT].some((words) => words.occursIn(folded)) || saysStopped(folded)
  );
}
