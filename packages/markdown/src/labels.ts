import { blankLineAfter, lineEndingOf, splice, withoutBreaks } from "./lines.ts";
import { type Mark, outline } from "./outline.ts";

/** A bold label, such as `**Where to act:**`, with the text beside or below it. */
export interface Label {
  name: string;
  /** Up to the next label, heading or rule. Its lines end in `\n`. */
  text: string;
  /** The offsets of the text and the white space before it. */
  start: number;
  end: number;
}

/** Equal for names that differ only in case, spacing or punctuation. */
export function labelKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The first label of each name, by `labelKey`. */
export function readLabels(body: string): Map<string, Label> {
  const labels = new Map<string, Label>();
  const marks = withoutNestedItems(outline(body));
  marks.forEach(({ kind, name, end: start }, index) => {
    if (kind !== "label" && kind !== "item") return;
    const key = labelKey(name);
    const raw = body.slice(start, marks[index + 1]?.start).trimEnd();
    const text = raw.trimStart().replaceAll("\r\n", "\n");
    if (!labels.has(key)) labels.set(key, { name, text, start, end: start + raw.length });
  });
  return labels;
}

/** A list under a label is that label's text, even when its items start in bold. */
function withoutNestedItems(marks: Mark[]): Mark[] {
  let underLabel = false;
  return marks.filter(({ kind }) => {
    if (kind === "item") return !underLabel;
    underLabel = kind === "label";
    return true;
  });
}

/**
 * Gives a label one line of text, which can never read as a label or heading itself.
 * A label that is absent goes above the first subheading, else at the end.
 */
export function setLabel(body: string, name: string, text: string): string {
  const line = withoutBreaks(text);
  const label = readLabels(body).get(labelKey(name));
  if (!label) return addLabel(body, `**${name}:** ${line}`);
  const old = body.slice(label.start, label.end);
  const gap = /^\p{L}/u.test(line) ? old.slice(0, old.length - old.trimStart().length) : "";
  // Without a colon, bold words are a label only while they have the line to themselves.
  const colon = gap.includes("\n") || body.slice(label.start - 3, label.start).includes(":") ? "" : ":";
  return splice(body, label.start, label.end, colon + (gap || " ") + line);
}

function addLabel(body: string, line: string): string {
  const eol = lineEndingOf(body);
  const subheading = outline(body).find((mark) => mark.level > 1);
  if (subheading) return splice(body, subheading.start, subheading.start, line + eol + eol);
  return body + blankLineAfter(body, eol) + line + eol;
}
