import { CONFLICT_MARKER } from "./errors.ts";
import { nextLineStart } from "./lines.ts";

/** A line that gives a body its structure. */
export interface Mark {
  /** An `item` is a label that starts a list item; a `break` is a rule or a comment. */
  kind: "heading" | "label" | "item" | "break" | "conflict";
  /** A heading's level; 0 for the rest. */
  level: number;
  name: string;
  start: number;
  /** The end of a heading's text, or of a label with its colon. */
  end: number;
}

const MAY_BE_MARK = /^(?:\ufeff| {0,3})[#*_`~<>+-]/;
const HEADING = /^\ufeff? {0,3}(#{1,6})(?:\s|$)/;
const LABEL = /^([-*+]\s)?(\*\*|__)([^*_:\n]{1,60})(?::\2|\2(?: ?:|$))/;
const BREAK = /^ {0,3}(?:-{3,}$|\*{3,}$|_{3,}$|<!--)/;
const FENCE = /^ {0,3}(?:(`{3,})[^`]*$|(~{3,}))/;

/**
 * The headings and labels outside code fences and comments.
 * A fence that is never closed hides nothing, so that a typo cannot make an edit swallow the rest of a file.
 */
export function outline(body: string): Mark[] {
  const marks: Mark[] = [];
  let hidden: { from: number; endsAt: (line: string) => boolean } | null = null;
  for (let start = 0, next = 0; start < body.length; start = next) {
    next = nextLineStart(body, start);
    const line = body.slice(start, next).trimEnd();
    if (hidden?.endsAt(line)) {
      marks.length = hidden.from;
      hidden = null;
    } else if (MAY_BE_MARK.test(line)) {
      const mark = markOf(line, start);
      if (mark) marks.push(mark);
      const endsAt: ((line: string) => boolean) | null = hidden ? null : closerOf(line);
      if (endsAt) hidden = { from: marks.length, endsAt };
    }
  }
  return marks;
}

function markOf(line: string, start: number): Mark | null {
  const end = start + line.length;
  const label = LABEL.exec(line);
  if (label) {
    return { kind: label[1] ? "item" : "label", level: 0, name: label[3] ?? "", start, end: start + label[0].length };
  }
  const heading = HEADING.exec(line);
  if (heading) {
    return { kind: "heading", level: heading[1]?.length ?? 0, name: line.slice(heading[0].length).trim(), start, end };
  }
  if (CONFLICT_MARKER.test(line)) return { kind: "conflict", level: 0, name: "", start, end };
  return BREAK.test(line) ? { kind: "break", level: 0, name: "", start, end } : null;
}

/** If the line opens a fence or a comment, the test for the line that closes it. */
function closerOf(opening: string): ((line: string) => boolean) | null {
  if (opening.startsWith("<!--")) return opening.includes("-->") ? null : (line) => line.includes("-->");
  const [, backticks, tildes] = FENCE.exec(opening) ?? [];
  const fence = backticks ?? tildes;
  return fence ? (line) => /^ {0,3}(`+|~+)$/.exec(line)?.[1]?.startsWith(fence) === true : null;
}
