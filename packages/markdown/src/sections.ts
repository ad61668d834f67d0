import { labelKey } from "./labels.ts";
import { blankLineAfter, lineEndingOf, nextLineStart, splice, withoutBreaks } from "./lines.ts";
import { type Mark, outline } from "./outline.ts";

/** The text of the first `# ` heading, as it was typed. */
export function readTitle(body: string): string | null {
  return titleOf(body)?.name ?? null;
}

/** Replaces the text of the first `# ` heading, or puts one at the top. */
export function setTitle(body: string, title: string): string {
  const line = withoutBreaks(title);
  const mark = titleOf(body);
  if (mark) return splice(body, mark.end - mark.name.length, mark.end, mark.name ? line : ` ${line}`);
  const eol = lineEndingOf(body);
  return `# ${line}${eol}${/^\r?\n|^$/.test(body) ? "" : eol}${body}`;
}

/** The text under a heading, with its subsections; case and punctuation in the heading do not count. */
export function readSection(body: string, heading: string): string | null {
  const section = findSection(body, heading);
  return section && body.slice(section.start, section.end).trim().replaceAll("\r\n", "\n");
}

/** Adds lines below the last one of a section. A section that is absent is made at the end, as `## heading`. */
export function appendToSection(body: string, heading: string, lines: string[]): string {
  if (lines.length === 0) return body;
  const eol = lineEndingOf(body);
  const added = lines.map((line) => withoutBreaks(line) + eol).join("");
  const section = findSection(body, heading);
  if (!section) return `${body}${blankLineAfter(body, eol)}## ${heading}${eol}${eol}${added}`;
  const content = body.slice(section.start, section.end).trimEnd();
  const at = nextLineStart(body, section.start + content.length);
  const gap = (body[at - 1] === "\n" ? "" : eol) + (content === "" ? eol : "");
  return splice(body, at, at, gap + added);
}

function titleOf(body: string): Mark | undefined {
  return outline(body).find((mark) => mark.level === 1);
}

function findSection(body: string, heading: string): { start: number; end: number } | null {
  const key = labelKey(heading);
  const headings = outline(body).filter((mark) => mark.kind === "heading");
  const own = headings.find((mark) => labelKey(mark.name) === key);
  if (!own) return null;
  const next = headings.find((mark) => mark.start > own.start && mark.level <= own.level);
  return { start: own.end, end: next?.start ?? body.length };
}
