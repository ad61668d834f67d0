import { withoutColours } from "@blocker/schema";

/** A line of the dependency map that names a project and its aliases, or one that fails to. */
export type MapEntry = { line: number; project: string; aliases: string } | { line: number; problem: string };

const BULLET = /^(\s*)(?:[-*+•–]|\d{1,9}[.)])\s+(?=[^\s*-]|[*-]+[^\s*-])/;
const FENCE = /^\s*(?:```|~~~)/;
const ALIAS_HEADING = /alias|also|known as|\baka\b|other names/i;

/** The bullets and table rows of a Markdown text. All else is prose. */
export function mapEntries(text: string): MapEntry[] {
  const lines = visibleLines(text);
  return [...bulletEntries(lines), ...tableEntries(lines)].sort((a, b) => a.line - b.line);
}

/** Blanks front matter, comments and code blocks, where people keep examples. */
function visibleLines(text: string): string[] {
  const lines = withoutColours(text)
    .replace(/^\uFEFF/, "")
    .replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ""))
    .split(/\r\n?|\n/);
  const hasFrontMatter = lines[0]?.trim() === "---" && /^[\w-]+:/.test(lines[1] ?? "");
  const frontMatterEnd = hasFrontMatter ? lines.findIndex((line, place) => place > 0 && line.trim() === "---") : -1;
  let isCode = false;
  return lines.map((line, place) => {
    if (FENCE.test(line)) isCode = !isCode;
    return isCode || place <= frontMatterEnd ? "" : line;
  });
}

function bulletEntries(lines: readonly string[]): MapEntry[] {
  const entries: MapEntry[] = [];
  let parent: { project: string; indent: number } | null = null;
  for (const [place, text] of lines.entries()) {
    const line = place + 1;
    const bullet = BULLET.exec(text);
    if (!bullet) {
      if (/^\S/.test(text)) parent = null;
      continue;
    }
    const indent = bullet[1]?.length ?? 0;
    const content = withoutLinks(text.slice(bullet[0].length));
    const colon = content.search(/[:：=]/);
    if (colon >= 0) {
      parent = { project: content.slice(0, colon), indent };
      entries.push({ line, project: parent.project, aliases: content.slice(colon + 1) });
    } else if (parent && indent > parent.indent) {
      entries.push({ line, project: parent.project, aliases: content });
    } else {
      parent = null;
      entries.push({ line, problem: 'this bullet has no colon. Write it as "- project: alias, other alias".' });
    }
  }
  return entries;
}

function tableEntries(lines: readonly string[]): MapEntry[] {
  const entries: MapEntry[] = [];
  let columns: { project: number; aliases: number } | null = null;
  for (const [place, text] of lines.entries()) {
    if (!text.includes("|")) {
      if (text.trim()) columns = null;
    } else if (isRule(lines[place + 1] ?? "")) {
      columns = columnsOf(cellsOf(text));
      if (!columns) entries.push({ line: place + 1, problem: 'this table needs the columns "Project" and "Aliases".' });
    } else if (columns && !isRule(text)) {
      const cells = cellsOf(text);
      entries.push({ line: place + 1, project: cells[columns.project] ?? "", aliases: cells[columns.aliases] ?? "" });
    }
  }
  return entries;
}

/** A column such as "Depends on" holds no aliases, so the heading has to say which does. */
function columnsOf(headings: readonly string[]): { project: number; aliases: number } | null {
  const aliases = headings.findIndex((heading) => ALIAS_HEADING.test(heading));
  const named = headings.findIndex((heading, place) => place !== aliases && /project/i.test(heading));
  return aliases < 0 ? null : { project: named >= 0 ? named : Number(aliases === 0), aliases };
}

function isRule(text: string): boolean {
  return text.includes("|") && text.includes("-") && !/[^\s|:-]/.test(text);
}

function cellsOf(row: string): string[] {
  return withoutLinks(row).trim().replace(/^\|/, "").split("|");
}

function withoutLinks(text: string): string {
  return text.replace(/\[([^[\]]*)\]\([^()[\]]*\)/g, "$1");
}
