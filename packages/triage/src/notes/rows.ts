import { truncate, words } from "@blocker/schema";
import { fieldKind } from "./fields.ts";
import { headlineOf, stateIn } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { NEED_COLUMN, REASON_COLUMN, SUBJECT_COLUMN } from "./vocabulary/fields.ts";
import { saysStopped } from "./wording.ts";

const LONGEST_WORK = 80;
/** A code or a rank. */
const NO_SUBJECT = /^(?:[A-Z]+\d+|[Hh]igh|[Mm]edium|[Ll]ow)$/;

/** A status with its reason, in whatever column. */
export const BLOCKED_CELL = /^\P{L}{0,4}blocked(?::| [—–-] | on | by | until )/iu;

/** `Yes - must fix` and `No (can wait)`, but not `No paint in stock`. */
const YES_OR_NO = /^\P{L}{0,4}(?:(yes)|no)(?:\.?$|[,:;]| [—–-]|(?= ?\())/iu;

/** What a cell answers in a column that asks whether its row is a blocker. Null if it names one itself. */
export function answerIn({ label, text }: Block): "yes" | "no" | null {
  const answer = label === "blocker" && !saysStopped(text) && YES_OR_NO.exec(text);
  return answer ? (answer[1] ? "yes" : "no") : null;
}

/** The cell that says what a row is about: one whose column is named so, or else the first in words. */
export function subjectCell(cells: Block[]): Block | undefined {
  const [slug] = cells.filter(({ label, text }) => label === "id" && /^[a-z]+(?:-[a-z]+){2,12}$/.test(text));
  const worded = cells.filter(
    (cell) =>
      /\p{L}{2}/u.test(headlineOf(cell).words) &&
      !NO_SUBJECT.test(cell.text) &&
      !answerIn(cell) &&
      (headlineOf(cell).id || !/^(?:about|category|priority|status)$/.test(fieldKind(cell) ?? "")),
  );
  const candidates = worded.filter((cell) => fieldKind(cell) !== "about");
  // What follows the reason explains it, whatever its column is called.
  const named =
    candidates.find(({ label }) => label === "title") ??
    candidates.find(
      (cell) =>
        SUBJECT_COLUMN.starts(cell.label ?? "") || (cell === candidates[0] && NEED_COLUMN.equals(cell.label ?? "")),
    );
  const first = candidates.find((cell) => /^(?:because|waits|)$/.test(fieldKind(cell) ?? ""));
  const isAfterReason = named && first && fieldKind(first) && cells.indexOf(first) < cells.indexOf(named);
  const [numbered] = worded.filter((cell) => headlineOf(cell).id);
  const hasId = cells[0] && headlineOf(cells[0]).id;
  return (
    (isAfterReason ? first : named) ??
    (first?.text.includes(" ") ? first : slug) ??
    first ??
    numbered ??
    (hasId ? candidates[0] : undefined) ??
    (cells.some(marksBlocked) ? cells.find(isPhrase) : undefined) ??
    cells.find((cell) => answerIn(cell) === "yes" && words(cell.text).length > 1)
  );
}

function marksBlocked(cell: Block): boolean {
  return answerIn(cell) === "yes" || (fieldKind(cell) === "status" && stateIn(cell.text) === "blocked");
}

/** A row that is marked as blocked must not go unread because its columns have other names than usual. */
function isPhrase(cell: Block): boolean {
  return /\p{L}{2} \p{L}{2}/u.test(cell.text) && fieldKind(cell) !== "about" && !marksBlocked(cell);
}

/** A row that names a task says in another column what stops it. One that names only an area says so in its longest. */
export function reasonIn(cells: Block[], subject: Block): string {
  const namesArea = /^[^ \p{Lo}]+(?: \d+)?$/u.test(subject.text) && !SUBJECT_COLUMN.starts(subject.label ?? "");
  const prose = cells.filter((cell) => /^(?:because|)$/.test(fieldKind(cell) ?? "") && words(cell.text).length > 3);
  const reason =
    cells.find((cell) => REASON_COLUMN.equals(cell.label ?? "")) ??
    cells.find((cell) => BLOCKED_CELL.test(cell.text)) ??
    (/^\S+ \S+$/.test(subject.text) && !fieldKind(subject)
      ? prose.find((cell) => fieldKind(cell) && saysStopped(cell.text))
      : undefined) ??
    (namesArea ? prose.sort((a, b) => b.text.length - a.text.length)[0] : undefined);
  return reason && answerIn(reason) ? reason.text.replace(YES_OR_NO, "").trim() : (reason?.text ?? "");
}

/** What a row is about, where it names that before the reason that was taken for its subject. */
export function heldUpIn(cells: Block[], subject: Block): string {
  const isWork = (cell: Block): boolean =>
    (/^(?:id$|scope)/.test(cell.label ?? "") || /^(?:unblocks|)$/.test(fieldKind(cell) ?? "")) &&
    words(headlineOf(cell).words).length > 1 &&
    /\p{L}{2}/u.test(cell.text);
  // A long name, such as "What would move it", only starts like that of a subject.
  const explains = /because|waits/.test(fieldKind(subject) ?? "") || /\S \S+ \S/.test(subject.label ?? "");
  const work = explains ? cells.slice(0, cells.indexOf(subject)).find(isWork) : undefined;
  return work ? `${truncate(work.text, LONGEST_WORK)} — ` : "";
}
