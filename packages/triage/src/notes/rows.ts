import { firstSentence } from "../classify/sentences.ts";
import { fieldKind } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { NEED_COLUMN, REASON_COLUMN, SUBJECT_COLUMN } from "./vocabulary/fields.ts";
import { saysNothing } from "./wording.ts";

/** The cell that says what a row is about: one whose column is named so, or else the first in words. */
export function subjectCell(cells: Block[]): Block | undefined {
  const worded = cells.filter(
    (cell) =>
      /\p{L}{2}/u.test(headlineOf(cell).words) &&
      !/^[A-Z]+\d+$/.test(cell.text) &&
      (headlineOf(cell).id || !/^(?:about|category|priority|status)$/.test(fieldKind(cell) ?? "")),
  );
  const candidates = worded.filter((cell) => fieldKind(cell) !== "about");
  // What follows the reason explains it, whatever its column is called.
  const named = candidates.find(
    (cell) =>
      SUBJECT_COLUMN.starts(cell.label ?? "") || (cell === candidates[0] && NEED_COLUMN.equals(cell.label ?? "")),
  );
  const first = candidates.find((cell) => /^(?:because|waits|)$/.test(fieldKind(cell) ?? ""));
  const isAfterReason = named && first && fieldKind(first) && cells.indexOf(first) < cells.indexOf(named);
  return (isAfterReason ? first : named) ?? first ?? worded.find((cell) => headlineOf(cell).id);
}

/** A row that names a task says in another column what stops it. */
export function reasonIn(cells: Block[]): string | null {
  const reason = cells.find((cell) => REASON_COLUMN.equals(cell.label ?? ""));
  return reason && !saysNothing(reason.text) ? firstSentence(reason.text).replace(/\.$/, "") : null;
}
