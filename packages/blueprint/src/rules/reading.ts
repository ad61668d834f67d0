import { asMarkdown, blockTokens, readInline } from "@blocker/triage";
import { parseSentences, type TextCache } from "../language/stance.ts";
import type { Part, Work } from "../types.ts";
import type { Reading, WorkSentence } from "./rule.ts";

const CRITERIA = /accept|criteria|definition of done|done when|checklist|verification/i;
/** What stands under these is not asked for. */
const LEFT_OUT = /^\W*(?:out of scope|not in scope|non.?goals?|exclu|do not|don't|must not|alternatives|rejected)/i;
const BACKGROUND =
  /^\W*(?:background|context|problem|current (?:state|behaviou?r)|history|motivation|steps to reproduce|actual)\b/i;
const BOOKKEEPING =
  /^(?:status|priority|assignee|assigned to|owner|created|updated|date|id|dependencies|depends on|blocked by|estimate):/i;
const CHECKBOX = /^\[[ xX]\] (?:#\d+ )?/;
const LABEL = /^[\p{L}' -]{3,30}:/u;

/** The sentences of a piece of work, each in the part that it belongs to. Code blocks count too. */
export function readWork({ title, brief = "" }: Pick<Work, "title" | "brief">, cache?: TextCache): Reading {
  const sentences: WorkSentence[] = parseSentences(title, cache).map(({ text, tokens }) => ({
    text,
    tokens,
    part: "title",
  }));
  const titleTokens = sentences.flatMap(({ tokens }) => tokens);
  for (const { text, under } of textsIn(brief)) {
    if (LEFT_OUT.test(under) || BOOKKEEPING.test(text)) continue;
    const part: Part = CRITERIA.test(under) ? "criteria" : "scope";
    for (const sentence of parseSentences(text, cache)) {
      const tokens = BACKGROUND.test(under)
        ? sentence.tokens.map((token) => ({ ...token, stance: "mentions" as const }))
        : sentence.tokens;
      sentences.push({ text: sentence.text, tokens, part });
    }
  }
  const terms = new Set<string>();
  let hasNames = false;
  let hasPaths = false;
  for (const { tokens } of sentences) {
    for (const token of tokens) {
      terms.add(token.term);
      for (const term of token.implies) terms.add(term);
      for (const term of token.lacks) terms.add(term);
      hasNames ||= token.isName || token.product !== null;
      hasPaths ||= token.isPath;
    }
  }
  return { sentences, title: titleTokens, terms, hasNames, hasPaths };
}

/** Each paragraph, cell and line of code, with the heading or label above it. */
function textsIn(markdown: string): { text: string; under: string }[] {
  const texts: { text: string; under: string }[] = [];
  let heading = "";
  let leadIn = "";
  let listDepth = 0;
  let previous = "";
  for (const token of markdown ? blockTokens(asMarkdown(markdown)) : []) {
    if (token.tag === "li") listDepth += token.nesting;
    else if (token.type === "fence" || token.type === "code_block") texts.push({ text: token.content, under: heading });
    else if (previous === "heading_open") [heading, leadIn] = [readInline(token.content).text, ""];
    else if (token.type === "inline") {
      for (const text of token.content
        .replace(CHECKBOX, "")
        .split(/\n(?=[*_]{0,2}[\p{L}' -]{3,30}[*_]{0,2}:)/u)
        .flatMap(plainParts)) {
        const label = LABEL.exec(text)?.[0] ?? "";
        const isNamed = label !== "" && [CRITERIA, LEFT_OUT, BACKGROUND].some((names) => names.test(label));
        if (listDepth === 0) leadIn = text.endsWith(":") ? text : "";
        const inherited = listDepth > 0 && leadIn ? leadIn : heading;
        texts.push({ text: text, under: isNamed ? label : inherited });
      }
    }
    previous = token.type;
  }
  return texts;
}

/** The inline parser reads only so far, so a long paragraph goes to it in parts. */
function plainParts(paragraph: string): string[] {
  if (paragraph.length <= 1900) return [readInline(paragraph).text];
  return (paragraph.match(/.{1,1900}(?:[.!?](?=\s)|$)|.{1,1900}/gs) ?? []).map((part) => readInline(part).text);
}
