import { DEFAULT_PRIORITY, type Finding, type SourceEntry, truncate } from "@blocker/schema";
import { classify } from "../classify/classify.ts";
import { firstSentence, sentences } from "../classify/sentences.ts";
import { fold, terms } from "../classify/terms.ts";
import type { Entry } from "./entry.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { type Block, descendants } from "./outline/block.ts";
import type { FieldKind } from "./vocabulary/fields.ts";
import { isBlank, saysNothing } from "./wording.ts";

const MAX_TITLE_LENGTH = 200;
const MAX_FIELD_LENGTH = 500;
const MAX_UNBLOCKS = 5;
const LOW_PRIORITY = 4;
const ASK_IN_PROSE = /(?:what unblocks it|unblocks with|to unblock|unblock path|needs|action|fix|next step): (.+)/i;
const DEMAND = /^(.{0,200}\b(?:ha(?:s|ve) to|must|needs?|please|tell me)\b.+)/i;
const RANK = /^\W*(?:critical|high|medium|low)\W*$/i;
const HELD_UP = /(?:^|\b(?:this|it|which) )(?:un)?blocks (?!with\b|it\b)([^;:]{3,200})/i;
const MINOR = terms("nothing, none, cosmetic");

export function findingOf(entry: Entry, source: SourceEntry): Finding {
  const blocks = descendants({ ...entry.block, children: entry.body });
  const field = (kind: FieldKind): string[] => statedValues(fieldsOf(blocks, kind));
  const prose = sentences(
    [entry.remainder, ...entry.body.filter(isProse).map((block) => (fieldKind(block) ? block.value : block.text))].join(
      "\n",
    ),
  );
  const title = truncate(entry.title, MAX_TITLE_LENGTH);
  const waits = capped(field("waits"));
  const because = capped(field("because")) ?? capped(prose.slice(0, 2));
  const ask =
    capped(field("ask")) ??
    capped(matches(ASK_IN_PROSE, prose)) ??
    (waits && `Waiting on: ${waits}`) ??
    capped(matches(DEMAND, prose.slice(0, 4)).slice(0, 1));
  const detail = [
    entry.remainder,
    ...blocks.filter(isEvidence).map(detailOf),
    ...entry.block.links,
    ...blocks.flatMap((block) => block.links),
  ];
  const { priority, where, ...classified } = classify({ title: entry.title, action: ask, detail: detail.join("\n") });
  const stated = classify({ title: entry.block.text.slice(0, 80), detail: "", labels: field("priority") }).priority;
  const affected = field("unblocks").filter((text) => !RANK.test(text));
  const isMinor =
    MINOR.starts(fold(affected[0] ?? "")) ||
    fieldsOf(blocks, "unblocks").some(({ value }) => MINOR.starts(fold(value)));
  const heldUp = affected.length > 0 ? affected.map(firstSentence) : matches(HELD_UP, [...field("status"), ...prose]);
  return {
    ...source,
    ...classified,
    title,
    action: ask ?? (firstSentence(because ?? "") || title),
    because,
    recommended: capped(field("recommended")),
    where: capped(field("where")) ?? where,
    unblocks: isMinor
      ? []
      : heldUp.slice(0, MAX_UNBLOCKS).map((text) => truncate(text.replace(/\.$/, ""), MAX_FIELD_LENGTH)),
    priority: stated ?? priority ?? (isMinor ? LOW_PRIORITY : DEFAULT_PRIORITY),
    waitsOn: [],
  };
}

/** The values of the first of `fields` that is filled in. */
function statedValues(fields: Block[]): string[] {
  return fields.map(valuesOf).find(([first = ""]) => !saysNothing(first) && !isBlank(first)) ?? [];
}

function isProse(block: Block): boolean {
  return block.kind !== "heading" && block.kind !== "cell" && (fieldKind(block) === null || isWordyAside(block));
}

/** `Owner: Sam, who needs the board's go-ahead first` says more than who. */
function isWordyAside(block: Block): boolean {
  return fieldKind(block) === "about" && block.value.length > 60;
}

/** Who owns an entry, what it holds up and what was tried for it say little about what it needs. */
function isEvidence(block: Block): boolean {
  const kind = fieldKind(block);
  if (kind === "unblocks") return RANK.test(block.value);
  return kind !== "other" && (kind !== "about" || isWordyAside(block) || /priority/i.test(block.value));
}

function detailOf(block: Block): string {
  return block.kind === "cell" && /^(?:waits|priority)$/.test(fieldKind(block) ?? "")
    ? `${block.label}: ${block.text}`
    : block.text;
}

function matches(pattern: RegExp, texts: string[]): string[] {
  return texts.flatMap((text) => pattern.exec(text)?.[1] ?? []);
}

function capped(parts: string[]): string | null {
  const joined = parts
    .map((part, index) => (index === parts.length - 1 || /[.:!?;。：]$/.test(part) ? part : `${part};`))
    .join(" ");
  return truncate(joined, MAX_FIELD_LENGTH) || null;
}
