import type { CST, YAMLSeq } from "yaml";
import { lineStart, nextLineStart, splice } from "../lines.ts";
import { contentEnd } from "./spans.ts";
import { originsOf } from "./value.ts";
import { formatInBrackets, formatItem } from "./write.ts";

/** Items that stay keep their lines. The comment lines above an item move with it, and outlive it. */
export function editBlockList(
  yaml: string,
  list: YAMLSeq.Parsed,
  old: unknown[],
  next: unknown[],
  eol: string,
): string {
  const origins = originsOf(old, next);
  const kept = new Set(origins);
  const dashes = (list.srcToken as CST.BlockSequence).items.flatMap(({ start }) =>
    start.filter((token) => token.type === "seq-item-ind"),
  );
  const start = lineStart(yaml, list.range[0]);
  let end = start;
  let comments = "";
  const texts = list.items.map((item, index) => {
    const dash = dashes[index]?.offset ?? end;
    const itemStart = lineStart(yaml, dash);
    comments += yaml.slice(end, itemStart);
    end = nextLineStart(yaml, Math.max(dash, contentEnd(item) - 1));
    if (!kept.has(index)) return "";
    const text = comments + yaml.slice(itemStart, end);
    comments = "";
    return text;
  });
  const indent = yaml.slice(start, list.range[0]);
  const like = lastItemText(yaml, list);
  const items = origins.map((origin, index) => texts[origin] ?? formatItem(next[index], indent, eol, like));
  return splice(yaml, start, end, items.join("") + comments);
}

/** Items that stay keep their text, and the comma and comment after it. */
export function editFlowList(yaml: string, list: YAMLSeq.Parsed, old: unknown[], next: unknown[]): string {
  const ranges = list.items.map((item) => item.range);
  const texts = ranges.map(([start, end]) => yaml.slice(start, end));
  const gaps = ranges.slice(1).map(([start], index) => yaml.slice(ranges[index]?.[1], start));
  const separator = gaps.findLast((gap) => /^,\s*$/.test(gap)) ?? ", ";
  const like = lastItemText(yaml, list);
  const origins = originsOf(old, next);
  const items = origins.map((origin, index) => {
    const gap = index < next.length - 1 ? (gaps[origin] ?? separator) : "";
    return (texts[origin] ?? formatInBrackets(next[index], like)) + gap;
  });
  const used = new Set(origins.slice(0, -1));
  const comments = gaps.filter((gap, index) => !used.has(index) && gap.includes("#"));
  const text = items.join("") + comments.map((gap) => gap.replace(/^(\s*),|(\n *),/, "$1$2")).join("");
  return splice(yaml, ranges[0]?.[0] ?? 0, ranges.at(-1)?.[1] ?? 0, text);
}

function lastItemText(yaml: string, list: YAMLSeq.Parsed): string {
  const [start, end] = list.items.at(-1)?.range ?? [0, 0];
  return yaml.slice(start, end);
}
