import { DEFAULT_PRIORITY, type Finding, type SourceEntry, truncate, UNKNOWN_CATEGORY } from "@blocker/schema";
import { categoryOf } from "../classify/category.ts";
import { classify } from "../classify/classify.ts";
import { priorityOf } from "../classify/priority.ts";
import { firstSentence } from "../classify/sentences.ts";
import { fold } from "../classify/terms.ts";
import { blocksIn, type Entry } from "./entry.ts";
import { explanationOf, joined, MAX_FIELD_LENGTH, stated, withoutListMark } from "./explanation.ts";
import { fieldKind } from "./fields.ts";
import type { Block } from "./outline/block.ts";

const MAX_TITLE_LENGTH = 200;
const MAX_UNBLOCKS = 5;
const RANK = /^\W*(?:critical|high|medium|low)\W*$/i;
const HELD_UP = /(?:^|\b(?:this|it|which) )(?:un)?blocks (?!with\b|it\b)([^;:]{3,200})/i;

export function findingOf(entry: Entry, source: SourceEntry, heading: string): Finding {
  const blocks = blocksIn(entry);
  const { ask, action, because, prose } = explanationOf(entry, blocks);
  const title = truncate(entry.title, MAX_TITLE_LENGTH);
  const detail = [
    entry.remainder,
    ...entry.body.flatMap(evidenceIn),
    ...entry.block.links,
    ...blocks.flatMap((block) => block.links),
  ];
  const { priority, where, ...classified } = classify({ title: entry.title, action: ask, detail: detail.join("\n") });
  const ranked = priorityOf(stated(blocks, "priority").map(fold), fold(entry.block.text.slice(0, 80)));
  return {
    title,
    ...source,
    ...classified,
    // "Waiting on other teams" says of a whole list what its entries need not repeat.
    category: classified.category === UNKNOWN_CATEGORY ? categoryOf(heading, "", "", []) : classified.category,
    action: action ?? title,
    because,
    recommended: joined(stated(blocks, "recommended")),
    where: joined(stated(blocks, "where")) ?? where,
    unblocks: heldUp(blocks, prose)
      .slice(0, MAX_UNBLOCKS)
      .map((text) => truncate(withoutListMark(text).replace(/\.$/, ""), MAX_FIELD_LENGTH)),
    priority: ranked ?? priority ?? DEFAULT_PRIORITY,
    waitsOn: [],
  };
}

function heldUp(blocks: Block[], prose: string[]): string[] {
  const affected = stated(blocks, "unblocks").filter((text) => !RANK.test(text));
  if (affected.length > 0) return affected.map(firstSentence);
  return [...stated(blocks, "status"), ...prose].flatMap((text) => HELD_UP.exec(text)?.[1] ?? []);
}

/** When an entry was raised, what it holds up and what was tried for it say little about what it needs. */
function evidenceIn(block: Block): string[] {
  const kind = fieldKind(block);
  if (kind === "unblocks") return RANK.test(block.value) ? [block.text] : [];
  if (
    (kind === "other" && !block.label?.startsWith("note")) ||
    (kind === "about" && block.value.length <= 60 && !/priority/i.test(block.value))
  )
    return [];
  const needsItsColumn = block.kind === "cell" && /^(?:waits|priority|category)$/.test(kind ?? "");
  return [needsItsColumn ? `${block.label}: ${block.text}` : block.text, ...block.children.flatMap(evidenceIn)];
}
