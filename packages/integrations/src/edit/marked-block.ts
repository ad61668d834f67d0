import { BlockerError } from "@blocker/schema";

/** The lines that open and close our part of a file. */
export interface Marks {
  start: string;
  end: string;
}

export function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** The block with its marks, or null when the text has none. */
export function blockIn(text: string, marks: Marks): string | null {
  const span = spanOf(text, marks);
  return span && text.slice(...span);
}

/** Replaces the block where it stands, or adds it at the end. */
export function withBlock(text: string, marks: Marks, lines: readonly string[]): string {
  const span = spanOf(text, marks);
  const eol = lineEndOf(span ? text.slice(...span) : text);
  const block = [marks.start, ...lines, marks.end].join(eol);
  if (span) return text.slice(0, span[0]) + block + text.slice(span[1]);
  if (text === "") return block + eol;
  return text.endsWith("\n") ? text + eol + block + eol : text + eol + eol + block;
}

/** Undoes `withBlock`. */
export function withoutBlock(text: string, marks: Marks): string {
  const span = spanOf(text, marks);
  if (!span) return text;
  const [before, after] = [text.slice(0, span[0]), text.slice(span[1])];
  if (after === "") return before.replace(/(?:\r?\n){1,2}$/, "");
  return before.replace(/(?<=\n)\r?\n$/, "") + after.replace(/^\r?\n/, "");
}

function spanOf(text: string, { start, end }: Marks): [number, number] | null {
  const [starts, ends] = [linesEqualTo(start, text), linesEqualTo(end, text)];
  if (starts.length + ends.length === 0) return null;
  const [from = Infinity, to = -1] = [starts[0], ends[0]];
  if (starts.length === 1 && ends.length === 1 && from < to) return [from, to + end.length];
  throw new BlockerError("invalid_file", `It needs one line "${start}" and then one "${end}", or neither.`);
}

function linesEqualTo(mark: string, text: string): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const line of text.split("\n")) {
    if (line.trimEnd() === mark) offsets.push(offset);
    offset += line.length + 1;
  }
  return offsets;
}
