import { asMarkdown, blockTokens, readInline } from "@blocker/triage";
import { guards, moodOf, tidies } from "../language/intent.ts";
import { parseSentences, type TextCache } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import type { Part, Work } from "../types.ts";
import type { Reading, WorkSentence } from "./rule.ts";

const CRITERIA = /accept|criteria|definition of done|done when|checklist|verification/i;
/** What stands under these is not asked for. */
const LEFT_OUT = /^\W*(?:out of scope|not in scope|non.?goals?|exclu|do not|don't|must not|alternatives|rejected)/i;
const BACKGROUND =
  /^\W*(?:background|context|problem|current (?:state|behaviou?r)|history|motivation|steps to reproduce|actual)\b/i;
const BOOKKEEPING =
  /^(?:status|priority|assignee|assigned to|owner|created|updated|date|id|dependencies|depends on|blocked by|estimate):/i;
/** In sentences. Every other sentence is read with the title, so it must stay short. */
const LONGEST_TITLE = 5;
const CHECKBOX = /^\[[ xX]\] (?:#\d+ )?/;
const LABEL = /^[\p{L}' -]{3,30}:/u;

/** The sentences of a piece of work, each in the part that it belongs to. Code blocks count too. */
export function readWork({ title, brief = "" }: Pick<Work, "title" | "brief">, cache?: TextCache): Reading {
  const sentences = parseSentences(title, cache).map(
    ({ text, tokens }, index): WorkSentence => ({
      text,
      tokens,
      part: index < LONGEST_TITLE ? "title" : "scope",
      mood: "asks",
    }),
  );
  const titleTokens = sentences.slice(0, LONGEST_TITLE).flatMap(({ tokens }) => tokens);
  const isGuarding = guards(titleTokens);
  const isMending = isGuarding || tidies(titleTokens);
  for (const { text: paragraph, under } of textsIn(brief)) {
    if (LEFT_OUT.test(under) || BOOKKEEPING.test(paragraph)) continue;
    const part: Part = CRITERIA.test(under) ? "criteria" : "scope";
    for (const { text, tokens } of parseSentences(paragraph, cache)) {
      // A text with no heading opens with what was taken for its title.
      if (text === sentences[0]?.text) continue;
      const mood = part === "scope" ? moodOf(tokens) : "tells";
      // Work that mends something tells what is wrong with it.
      const isStory = BACKGROUND.test(under) || (isMending && part === "scope" && mood !== "asks");
      sentences.push({ text, tokens: isStory ? tokens.map(mentioned) : tokens, part, mood });
    }
  }
  return { sentences, title: titleTokens, isGuarding, ...indexOf(sentences) };
}

function mentioned(token: Token): Token {
  return { ...token, stance: "mentions" };
}

function indexOf(sentences: WorkSentence[]): Omit<Reading, "sentences" | "title" | "isGuarding"> {
  const index = {
    tokens: [] as Token[],
    terms: new Set<string>(),
    hinted: new Map<string, number>(),
    hasNames: false,
    hasPaths: false,
  };
  for (const { tokens } of sentences) {
    for (const token of tokens) {
      index.tokens.push(token);
      index.terms.add(token.term);
      for (const term of token.implies) index.terms.add(term);
      for (const term of token.lacks) index.terms.add(term);
      for (const term of token.hints) index.hinted.set(term, (index.hinted.get(term) ?? 0) + 1);
      index.hasNames ||= token.isName || token.product !== null;
      index.hasPaths ||= token.isPath;
    }
  }
  return index;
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
        texts.push({ text, under: isNamed ? label : inherited });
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
