import { redactSecrets } from "@blocker/schema";
import type { Token } from "markdown-it";
import type { Block } from "./block.ts";
import { blockOf, linesOf } from "./lines.ts";
import { blockTokens } from "./parser.ts";
import { asMarkdown } from "./source.ts";
import { type RawRow, rowsOf, withoutStrayRows } from "./tables.ts";

/** The note as a tree, without secrets. Its root is its title, or a heading without words, and holds the front matter too. */
export function outlineOf(text: string): Block {
  const root = blockOf("heading", "", 1);
  const sections = [{ depth: 0, block: root }];
  const items: Block[] = [];
  const lists: Block[] = [];
  const titles: Block[] = [];
  let table: RawRow[] = [];
  const tokens = blockTokens(redactSecrets(asMarkdown(text)));

  for (const [index, token] of tokens.entries()) {
    const parent = items.at(-1) ?? sections.at(-1)?.block ?? root;
    const line = (token.map?.[0] ?? 0) + 1;
    const content = tokens[index + 1]?.content ?? "";
    if (token.type === "heading_open" && items.length === 0 && !isRuledOff(token, content)) {
      const depth = Number(token.tag.slice(1));
      while ((sections.at(-1)?.depth ?? 0) >= depth) sections.pop();
      const block = blockOf("heading", content, line);
      sections.at(-1)?.block.children.push(block);
      sections.push({ depth, block });
      if (depth === 1) titles.push(block);
    } else if (token.type === "paragraph_open" || token.type === "heading_open") {
      const { prose, rows } = withoutStrayRows(content, line, table[0]);
      const lines = prose ? linesOf(prose, line) : [];
      if (tokens[index - 1]?.type === "list_item_open") Object.assign(parent, lines.shift(), { kind: "item" });
      for (const block of lines) parent.children.push(block);
      for (const row of rows) sections.at(-1)?.block.children.push(row);
    } else if (token.type.endsWith("_list_open")) {
      const last = parent.children.at(-1);
      lists.push(last?.kind === "line" && /[:：]$/.test(last.text) ? last : parent);
    } else if (token.type.endsWith("_list_close")) lists.pop();
    else if (token.type === "list_item_open") {
      const item = blockOf("item", "", line);
      lists.at(-1)?.children.push(item);
      items.push(item);
    } else if (token.type === "list_item_close") items.pop();
    else if (token.type === "table_open") table = [];
    else if (token.type === "tr_open") table.push({ line, cells: [] });
    else if (token.type === "th_open" || token.type === "td_open") table.at(-1)?.cells.push(content);
    else if (token.type === "table_close") for (const row of rowsOf(table)) parent.children.push(row);
  }
  return titled(root, titles);
}

/** People put `---` right under a paragraph as a rule, which Markdown takes for a heading's underline. */
function isRuledOff(heading: Token, content: string): boolean {
  return heading.markup === "-" && /\n|[:：]|\.$/.test(content);
}

function titled(root: Block, [title, second]: Block[]): Block {
  const before = root.children.filter((child) => child !== title);
  const isFirstOfSeries = second !== undefined && /^\D{0,12}0*1\b/.test(title?.text ?? "");
  if (!title || isFirstOfSeries || before.some((child) => child.kind === "heading")) return root;
  return { ...title, children: [...before, ...title.children] };
}
