import { blockTokens, readInline } from "../notes/outline/parser.ts";
import { asMarkdown } from "../notes/outline/source.ts";

/** A paragraph, list item or labelled line, as plain text. */
export interface Passage {
  /** The nearest heading above it, or `""`. */
  heading: string;
  /** `Reason` in `Reason: no key`, else `""`. */
  label: string;
  /** With its label. */
  text: string;
  /** Without its label. */
  value: string;
  inList: boolean;
}

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  heading: string;
  /** The header comes first. */
  rows: Row[];
}

export interface Outline {
  title: string;
  passages: Passage[];
  tables: Table[];
}

const LABEL = /^(\p{L}[\p{L}\d/_-]{0,24}(?: [\p{L}\d/_-]{1,24}){0,3}):(?:\s|$)/u;

/** The prose and tables of Markdown text. Code blocks and HTML comments are left out. */
export function outlineOf(markdown: string): Outline {
  const outline: Outline = { title: "", passages: [], tables: [] };
  let heading = "";
  let listDepth = 0;
  let previous = "";
  for (const token of blockTokens(asMarkdown(markdown))) {
    const rows = outline.tables.at(-1)?.rows;
    if (token.type === "table_open") outline.tables.push({ heading, rows: [] });
    else if (token.type === "tr_open") rows?.push({ line: (token.map?.[0] ?? 0) + 1, cells: [] });
    else if (token.tag === "li") listDepth += token.nesting;
    else if (token.type === "inline") {
      if (previous === "heading_open") {
        heading = plain(token.content);
        outline.title ||= heading;
      } else if (previous !== "paragraph_open") rows?.at(-1)?.cells.push(plain(token.content));
      else
        for (const part of splitAtLabels(token.content)) outline.passages.push(passageOf(part, heading, listDepth > 0));
    }
    previous = token.type;
  }
  return outline;
}

function plain(markup: string): string {
  return readInline(markup).text;
}

/** A wrapped line continues its sentence, but a line with a label starts anew. */
function splitAtLabels(paragraph: string): string[] {
  const parts: string[] = [];
  for (const line of paragraph.split("\n")) {
    if (parts.length === 0 || (/^[ *_]*\p{Lu}/u.test(line) && LABEL.test(plain(line)))) parts.push(line);
    else parts[parts.length - 1] += ` ${line}`;
  }
  return parts.map((part) => plain(part.replace(/^\[[ xX]\] /, ""))).filter(Boolean);
}

function passageOf(text: string, heading: string, inList: boolean): Passage {
  const [lead = "", label = ""] = LABEL.exec(text) ?? [];
  return { heading, label, text, value: text.slice(lead.length), inList };
}
