import { BlockerError, oneLine, redactSecrets } from "@blocker/schema";
import markdownIt, { type MarkdownIt, type Token } from "markdown-it";
import type { Inline } from "./block.ts";

/** No title, label or ask is this far into a paragraph. */
const MAX_INLINE_LENGTH = 2000;
const MARKUP = /[*_~`[<&\\]/;
const TAG = /<\/?(?:br|b|i|em|strong|span|sub|sup|code|kbd|a|p|div|details|summary)\b[^<>]{0,200}>/gi;
/** Only a number, ID, date or marker may stand before the words that are struck out. */
const BEFORE_STRIKE = /^(?:\P{L}|\p{L}{1,8}[- #]?\d){0,30}$/u;

const MAX_TOKENS = 1_000_000;

/** A table cell costs three tokens and as little as one byte, so a hostile file could otherwise fill the memory. */
class BoundedTokens extends Array<Token> {
  override push(token: Token): number {
    if (this.length < MAX_TOKENS) return super.push(token);
    throw new BlockerError(
      "limit_exceeded",
      "The note has more than a million Markdown elements.",
      "Split it, or exclude it from scans.",
    );
  }
}

let parser: MarkdownIt | undefined;

function markdown(): MarkdownIt {
  parser ??= markdownIt().disable(["reference"]);
  return parser;
}

/** The block structure alone: a paragraph is cut into its labelled lines before its markup is read. */
export function blockTokens(source: string): Token[] {
  const tokens = new BoundedTokens();
  markdown().block.parse(source, markdown(), {}, tokens);
  return tokens;
}

export function readInline(source: string): Inline {
  const cut = source.slice(0, MAX_INLINE_LENGTH);
  const inline: Inline = { text: "", bold: null, struck: null, links: [] };
  if (!MARKUP.test(cut)) return { ...inline, text: oneLine(cut) };
  const cleaned = cut.replace(/<\/?(?:s|del|strike)>/gi, "~~").replace(TAG, " ");
  let text = "";
  let start = 0;
  let strikeStart = 0;
  for (const token of markdown().parseInline(cleaned, {})[0]?.children ?? []) {
    if (token.type === "text") text += token.content.replaceAll("**", "");
    else if (token.type === "code_inline") text += token.content;
    else if (token.type.endsWith("break")) text += " ";
    else if (token.type === "link_open") inline.links.push(String(token.attrGet("href")));
    else if (token.type === "strong_open") start = text.length;
    else if (token.type === "s_open") strikeStart = text.length;
    else if (token.type === "strong_close" && !/\p{L}/u.test(text.slice(0, start))) inline.bold ??= plain(text);
    else if (token.type === "s_close" && BEFORE_STRIKE.test(text.slice(0, strikeStart))) inline.struck ??= plain(text);
  }
  return { ...inline, text: plain(text) };
}

/** Markup such as `ghp\_…` can hide a secret until it is taken away. */
function plain(text: string): string {
  return redactSecrets(oneLine(text));
}
